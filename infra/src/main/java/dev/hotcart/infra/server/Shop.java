package dev.hotcart.infra.server;

import static java.util.stream.Collectors.joining;

import dev.hotcart.infra.Endpoint;
import dev.hotcart.infra.Servers;
import dev.hotcart.infra.StackOptions;
import dev.hotcart.infra.process.Command;
import dev.hotcart.infra.process.Disk;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One instance of the packaged application. */
public record Shop(int index, StackOptions options, Servers servers, Optional<Endpoint> smtp) implements Server {

    private static final String JAVA_OPTS = "HOTCART_JAVA_OPTS";
    private static final int PROBE_TIMEOUT_MILLIS = 5_000;

    @Override
    public String name() {
        return "shop-" + (index + 1);
    }

    @Override
    public int port() {
        return options.port() + index;
    }

    @Override
    public Command prepare(Path directory) {
        // A copy, so that a rebuild does not pull the jar from under a running instance.
        // Unpacked, so that threads that load classes do not all queue for one file.
        Path unpacked = directory.resolve("unpacked");
        Disk.delete(unpacked);
        Command.java()
                .with("-Djarmode=tools", "-jar", Checkout.file("app/target/hotcart.jar"))
                .with("extract", "--destination", unpacked)
                .run();
        return Command.java()
                .with("@" + Checkout.file("infra/jvm.options"))
                .with(extraJavaOptions())
                .with("-jar", unpacked.resolve("hotcart.jar"))
                .withEnvironment(wiring())
                // The same on all instances, or Stripe would refuse one's repeat of another's request.
                .withEnvironment(Map.of("HOTCART_SHOP_URL", "http://" + Endpoint.loopback(options.port())))
                .withEnvironment(smtp.map(Shop::mailWiring).orElse(Map.of()))
                .withEnvironment(options.environment());
    }

    @Override
    public boolean isReady() {
        try {
            var readiness = URI.create("http://%s/actuator/health/readiness".formatted(Endpoint.loopback(port())));
            var probe = (HttpURLConnection) readiness.toURL().openConnection(Proxy.NO_PROXY);
            probe.setConnectTimeout(PROBE_TIMEOUT_MILLIS);
            probe.setReadTimeout(PROBE_TIMEOUT_MILLIS);
            probe.setRequestProperty("Connection", "close");
            return probe.getResponseCode() == HttpURLConnection.HTTP_OK;
        } catch (IOException notYet) {
            return false;
        }
    }

    @Override
    public String takenPortAdvice() {
        return "stop the program that uses it, or choose another with --port";
    }

    private List<String> extraJavaOptions() {
        String flags =
                options.environment().getOrDefault(JAVA_OPTS, System.getenv().getOrDefault(JAVA_OPTS, ""));
        return Arrays.stream(flags.split("\\s+"))
                .filter(flag -> !flag.isEmpty())
                .toList();
    }

    private static Map<String, String> mailWiring(Endpoint server) {
        return Map.of("SPRING_MAIL_HOST", server.host(), "SPRING_MAIL_PORT", String.valueOf(server.port()));
    }

    private Map<String, String> wiring() {
        return Map.of(
                "SERVER_ADDRESS", Endpoint.loopback(port()).host(),
                "SERVER_PORT", String.valueOf(port()),
                "SPRING_PROFILES_ACTIVE", "demo",
                "SPRING_DATASOURCE_URL", servers.jdbcUrl(Mysql.DATABASE),
                "SPRING_DATASOURCE_USERNAME", servers.mysqlUser(),
                "SPRING_DATASOURCE_PASSWORD", servers.mysqlPassword(),
                "SPRING_KAFKA_BOOTSTRAP_SERVERS", servers.kafka().toString(),
                "HOTCART_REDIS_TOPOLOGY", servers.redisTopology().label(),
                "HOTCART_REDIS_NODES",
                        servers.redis().stream().map(Endpoint::toString).collect(joining(",")),
                "HOTCART_REDIS_MASTER_NAME", RedisSentinel.MASTER_NAME);
    }
}
