package dev.hotcart.infra.server;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A master, two replicas and three sentinels. */
final class RedisSentinel extends Redis {

    static final String MASTER_NAME = "hotcart";

    /**
     * A master that is cut off refuses writes instead of taking ones that a failover would discard.
     * This is why there are two replicas: the promoted one needs a replica of its own.
     */
    private static final String WRITE_GUARD = """
            min-replicas-to-write 1
            min-replicas-max-lag 5
            """;

    private final List<RedisNode> dataNodes;
    private final List<RedisNode> sentinels;

    RedisSentinel(Home home) {
        super(home);
        var master = RedisNode.data(home, "redis-node-1", WRITE_GUARD);
        String replicaSettings = WRITE_GUARD + "replicaof 127.0.0.1 %d\n".formatted(master.port());
        dataNodes = List.of(
                master,
                RedisNode.data(home, "redis-node-2", replicaSettings),
                RedisNode.data(home, "redis-node-3", replicaSettings));
        String sentinelSettings = sentinelSettings(dataNodes);
        sentinels = IntStream.rangeClosed(1, 3)
                .mapToObj(number -> RedisNode.sentinel(home, "redis-sentinel-" + number, sentinelSettings))
                .toList();
    }

    @Override
    List<RedisNode> nodes() {
        return Stream.concat(dataNodes.stream(), sentinels.stream()).toList();
    }

    @Override
    List<RedisNode> entryNodes() {
        return sentinels;
    }

    @Override
    boolean isFormed() {
        List<RedisNode> masters = dataNodes.stream().filter(RedisNode::isMaster).toList();
        return masters.size() == 1
                && masters.getFirst().ask("INFO replication").contains("min_slaves_good_slaves:2")
                && sentinels.stream()
                        .allMatch(sentinel -> sentinel.ask("INFO sentinel")
                                .contains("status=ok,address=127.0.0.1:%d,slaves=2,sentinels=3"
                                        .formatted(masters.getFirst().port())));
    }

    /** Names the replicas, which a sentinel would otherwise take up to ten seconds to discover. */
    private static String sentinelSettings(List<RedisNode> nodes) {
        return """
                sentinel monitor %1$s 127.0.0.1 %2$d 2
                sentinel known-replica %1$s 127.0.0.1 %3$d
                sentinel known-replica %1$s 127.0.0.1 %4$d
                sentinel down-after-milliseconds %1$s 3000
                sentinel failover-timeout %1$s 10000
                """.formatted(
                        MASTER_NAME,
                        nodes.get(0).port(),
                        nodes.get(1).port(),
                        nodes.get(2).port());
    }
}
