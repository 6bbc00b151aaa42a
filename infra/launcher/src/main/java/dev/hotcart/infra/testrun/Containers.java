package dev.hotcart.infra.testrun;

import dev.hotcart.infra.Endpoint;
import dev.hotcart.infra.RedisTopology;
import dev.hotcart.infra.Servers;
import dev.hotcart.infra.process.Daemon;
import dev.hotcart.infra.process.Disk;
import dev.hotcart.infra.server.Checkout;
import dev.hotcart.infra.server.Home;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;

/** Test servers in Docker, held by a {@link ContainersMain} process so that they outlive each test JVM. */
final class Containers {

    static final String MYSQL_PASSWORD = "hotcart-test";
    private static final Duration PULL_AND_START_PATIENCE = Duration.ofMinutes(10);

    private Containers() {}

    /** Empty if no Docker engine answers, or with {@code -Dhotcart.test.docker=false}. */
    static Optional<Servers> start(Home home) {
        if (!Boolean.parseBoolean(System.getProperty("hotcart.test.docker", "true")) || !engineMayExist()) {
            return Optional.empty();
        }
        Daemon holder = home.daemon("containers");
        Path answer = holder.directory().resolve("endpoints.properties");
        if (holder.find().isEmpty()) {
            Disk.createDirectories(holder.directory());
            Disk.delete(answer);
            // By name: this JVM lacks the Testcontainers classes that loading it needs.
            holder.spawn(Checkout.java().with("dev.hotcart.infra.testrun.ContainersMain", answer));
        }
        holder.awaitReady(() -> Files.exists(answer), PULL_AND_START_PATIENCE);
        return Optional.of(Disk.readProperties(answer))
                .filter(endpoints -> !endpoints.isEmpty())
                .map(Containers::servers);
    }

    /** Spares machines without Docker the seconds that asking Testcontainers takes. */
    private static boolean engineMayExist() {
        String userHome = System.getProperty("user.home");
        return System.getenv("DOCKER_HOST") != null
                || Stream.of(
                                Path.of("/var/run/docker.sock"),
                                Path.of(System.getenv().getOrDefault("XDG_RUNTIME_DIR", "/run"), "docker.sock"),
                                Path.of(userHome, ".docker/run/docker.sock"),
                                Path.of(userHome, ".docker/desktop/docker.sock"),
                                Path.of(userHome, ".testcontainers.properties"))
                        .anyMatch(Files::exists);
    }

    private static Servers servers(Properties endpoints) {
        return new Servers(
                endpoint(endpoints, "mysql"),
                "root",
                MYSQL_PASSWORD,
                RedisTopology.SINGLE,
                List.of(endpoint(endpoints, "redis")),
                endpoint(endpoints, "kafka"));
    }

    private static Endpoint endpoint(Properties endpoints, String name) {
        return new Endpoint(endpoints.getProperty("host"), Integer.parseInt(endpoints.getProperty(name)));
    }
}
