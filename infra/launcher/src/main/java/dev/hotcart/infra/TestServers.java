package dev.hotcart.infra;

import dev.hotcart.infra.server.ServerSet;
import dev.hotcart.infra.testrun.TestRun;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;

/**
 * Real servers for tests, started on first use and shared by every test JVM of a Maven run. They
 * are removed with their data when Maven ends or, outside Maven, when this JVM does.
 */
public final class TestServers {

    /** For {@code @EnabledIf}, on tests of what never runs in Docker: Sentinel, Cluster, TLS and the launcher. */
    public static final String LOCAL = "dev.hotcart.infra.TestServers#canRunLocally";

    /** For {@code @EnabledIf}, on tests that read mail. */
    public static final String MAILPIT = "dev.hotcart.infra.server.Mailpit#isObtainable";

    private static final Map<RedisTopology, Servers> started = new EnumMap<>(RedisTopology.class);

    private TestServers() {}

    /** With the Redis topology that {@code -Dhotcart.test.redis} names; a single server by default. */
    public static Servers shared() {
        return shared(RedisTopology.parse(System.getProperty("hotcart.test.redis", "single")));
    }

    /** For servers that a test has to itself. They too are removed when Maven ends, however it ends. */
    public static Path newHome() {
        return TestRun.current().newHome();
    }

    public static boolean canRunLocally() {
        return ServerSet.isObtainable();
    }

    /** All topologies share one MySQL and one Kafka. */
    public static synchronized Servers shared(RedisTopology topology) {
        return started.computeIfAbsent(topology, wanted -> TestRun.current().start(wanted));
    }
}
