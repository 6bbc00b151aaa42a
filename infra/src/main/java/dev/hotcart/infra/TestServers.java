package dev.hotcart.infra;

import dev.hotcart.infra.testrun.TestRun;
import java.util.EnumMap;
import java.util.Map;

/**
 * Real servers for tests, started on first use and shared by every test JVM of a Maven run. They
 * are removed with their data when Maven ends or, outside Maven, when this JVM does.
 */
public final class TestServers {

    private static final Map<RedisTopology, Servers> started = new EnumMap<>(RedisTopology.class);

    private TestServers() {}

    /** With the Redis topology that {@code -Dhotcart.test.redis} names; a single server by default. */
    public static Servers shared() {
        return shared(RedisTopology.parse(System.getProperty("hotcart.test.redis", "single")));
    }

    /** All topologies share one MySQL and one Kafka. */
    public static synchronized Servers shared(RedisTopology topology) {
        return started.computeIfAbsent(topology, wanted -> TestRun.current().start(wanted));
    }
}
