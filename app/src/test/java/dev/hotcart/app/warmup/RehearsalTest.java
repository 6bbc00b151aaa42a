package dev.hotcart.app.warmup;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import dev.hotcart.testkit.Mailbox;
import dev.hotcart.testkit.OwnShop;
import dev.hotcart.testkit.TestShop;
import dev.hotcart.testkit.Topic;
import io.micrometer.core.instrument.MeterRegistry;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.mail.javamail.JavaMailSender;

@OwnShop
class RehearsalTest {

    private final Mailbox mailbox = Mailbox.shared();

    /** With no demo data, nothing but the rehearsal happens in it. */
    private final TestShop shop =
            mailbox.shop("spring.profiles.active=production", "hotcart.mail.from=shop@example.com");

    @Test
    void itSellsPaysAndConsumesButChangesNoRowKeyTopicMailboxOrMeter() throws Exception {
        await().until(() -> keys().stream().anyMatch(key -> key.contains("product-filter")));
        Map<String, Object> before = everything();

        try (Stage stage = new Stage(shop.context(0))) {
            MockSales sales = new MockSales(new StageClient(stage.api()), stage.secret());
            IntStream.range(0, 3).forEach(_ -> sales.runOne(16, () -> true));

            MeterRegistry meters = stage.bean(MeterRegistry.class);
            assertThat(List.of("placed", "repeated", "sold-out"))
                    .allMatch(outcome -> meters.counter("hotcart.checkout.requests", "outcome", outcome)
                                    .count()
                            > 0);
            assertThat(List.of("payment", "outbox_applied"))
                    .allSatisfy(table -> await().until(() -> stage.bean(JdbcClient.class)
                                    .sql("SELECT COUNT(*) FROM " + table)
                                    .query(Long.class)
                                    .single()
                            > 0));
            assertThatThrownBy(() -> stage.bean(JavaMailSender.class)).hasMessageContaining("No qualifying bean");

            // What a crash at this moment would leave.
            assertThat(rows()).isEqualTo(before.get("rows"));
            assertThat(keys())
                    .filteredOn(key -> !((Set<?>) before.get("keys")).contains(key))
                    .anyMatch(key -> key.contains("deadlines"))
                    .allMatch(key -> key.contains("rehearsal:"))
                    .allSatisfy(
                            key -> assertThat(shop.backends().redis().getKeys().remainTimeToLive(key))
                                    .isNotEqualTo(-1)
                                    .isLessThanOrEqualTo(60_000));
        }

        await().atMost(Duration.ofSeconds(20))
                .untilAsserted(() -> assertThat(everything()).isEqualTo(before));
    }

    @Test
    void mysqlRefusesItAnyChangeToATableThatIsNotHidden() throws SQLException {
        JdbcClient real = shop.backends().sql();
        try (Connection connection = new TemporaryTables(shop.bean(0, HikariDataSource.class)).getConnection();
                Statement statement = connection.createStatement()) {
            real.sql("CREATE TABLE made_later (id INT PRIMARY KEY)").update();

            assertThatThrownBy(() -> statement.execute("INSERT INTO made_later VALUES (1)"))
                    .hasMessageContaining("READ ONLY");
        } finally {
            real.sql("DROP TABLE made_later").update();
        }
    }

    private Map<String, Object> everything() throws ExecutionException, InterruptedException {
        return Map.of(
                "rows",
                rows(),
                "keys",
                keys(),
                "events",
                events(),
                "mail",
                mailbox.find("@", "").size(),
                "meters",
                meters());
    }

    /** The shop itself keeps writing its heartbeat and its leases. */
    private Map<String, List<Map<String, Object>>> rows() {
        JdbcClient sql = shop.backends().sql();
        return sql.sql("SHOW TABLES").query(String.class).list().stream()
                .filter(table ->
                        !Set.of("heartbeat", "outbox_lease", "instance_start").contains(table))
                .collect(toMap(
                        table -> table,
                        table ->
                                sql.sql("SELECT * FROM `" + table + "`").query().listOfRows()));
    }

    private Set<String> keys() {
        return shop.backends()
                .redis()
                .getKeys()
                .getKeysStream()
                .filter(key -> !key.startsWith("redis:v1:probe"))
                .collect(toSet());
    }

    /** The records in this shop's topics, and the names of any with the default prefix, which a stage would use. */
    private List<String> events() throws ExecutionException, InterruptedException {
        Topic any = shop.backends().topic("");
        try (Admin kafka = Admin.create(Map.of("bootstrap.servers", any.broker().toString()))) {
            return kafka.listTopics().names().get().stream()
                    .sorted()
                    .flatMap(name -> name.startsWith(any.name())
                            ? new Topic(any.broker(), name).payloads().stream()
                            : Stream.of(name).filter(_ -> name.startsWith("hotcart.")))
                    .toList();
        }
    }

    private Map<String, Double> meters() {
        return shop.bean(0, MeterRegistry.class).getMeters().stream()
                .filter(meter -> meter.getId().getName().startsWith("hotcart."))
                .collect(toMap(
                        meter -> meter.getId().toString(),
                        meter -> meter.measure().iterator().next().getValue()));
    }
}
