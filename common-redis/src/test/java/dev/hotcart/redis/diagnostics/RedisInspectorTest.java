package dev.hotcart.redis.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.common.capacity.Limits;
import dev.hotcart.common.capacity.Rush;
import dev.hotcart.infra.Endpoint;
import dev.hotcart.infra.RedisTopology;
import dev.hotcart.infra.TestServers;
import dev.hotcart.redis.RawRedis;
import dev.hotcart.redis.Redis;
import dev.hotcart.redis.client.RedisSettings;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.core.env.MapPropertySource;

class RedisInspectorTest {

    private final Endpoint server =
            TestServers.shared(RedisTopology.SINGLE).redis().getFirst();
    private final RawRedis operator = new RawRedis(server);

    @AfterEach
    void removeTheUser() {
        operator.run("ACL DELUSER limited", "DEL inspected");
    }

    @ParameterizedTest
    @ValueSource(strings = {"SLOWLOG", "MEMORY", "SCAN", "DBSIZE", "INFO"})
    void aRefusedCommandCostsOnlyItsPartOfTheReport(String command) {
        operator.run("ACL SETUSER limited reset on >secret ~* &* +@all -" + command, "SET inspected 1");

        ServerReport report = inspectAs("limited", "secret");

        assertThat(report.warnings()).singleElement().asString().contains("refuses", command);
        assertThat(report.usedMemoryBytes() == 0).isEqualTo(command.equals("INFO"));
        assertThat(report.keys() == 0).isEqualTo(command.equals("DBSIZE"));
        assertThat(report.biggestKeys().isEmpty()).isEqualTo(command.equals("MEMORY") || command.equals("SCAN"));
    }

    private ServerReport inspectAs(String user, String password) {
        var settings = new RedisSettings(
                RedisSettings.Topology.SINGLE,
                List.of(server.toString()),
                "hotcart",
                user,
                password,
                null,
                null,
                false,
                Duration.ofSeconds(2));
        try (var context = new AnnotationConfigApplicationContext()) {
            context.registerBean(RedisSettings.class, () -> settings);
            context.getEnvironment()
                    .getPropertySources()
                    .addFirst(new MapPropertySource("limits", Map.of("hotcart.limits.redis-reports.max-wait", "1s")));
            context.register(Redis.class, RedisInspector.class, Limits.class, Rush.class, SimpleMeterRegistry.class);
            context.refresh();
            return context.getBean(RedisInspector.class).inspectMasters().getFirst();
        }
    }
}
