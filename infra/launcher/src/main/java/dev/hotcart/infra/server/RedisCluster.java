package dev.hotcart.infra.server;

import dev.hotcart.infra.process.Command;
import dev.hotcart.infra.process.Disk;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Three masters with a replica each. */
final class RedisCluster extends Redis {

    private static final int MASTERS = 3;
    private static final String SETTINGS = """
            cluster-enabled yes
            cluster-node-timeout 3000
            # While one master is being replaced, the others go on serving their slots.
            cluster-require-full-coverage no
            # Clients are told of a replica only after it has received something, if only a ping.
            repl-ping-replica-period 1
            """;

    private final List<RedisNode> nodes;

    RedisCluster(Home home) {
        super(home);
        nodes = IntStream.rangeClosed(1, 2 * MASTERS)
                .mapToObj(number -> RedisNode.data(home, "redis-cluster-" + number, SETTINGS))
                .toList();
    }

    /** Where the nodes talk to each other. */
    static int busPort(int port) {
        return port + 10_000;
    }

    @Override
    List<RedisNode> nodes() {
        return nodes;
    }

    @Override
    void introduceNodes() {
        Path created = home.daemon(nodes.getFirst().name()).directory().resolve("cluster-created");
        if (!Files.exists(created)) {
            nodes.forEach(node -> node.ask("CLUSTER RESET HARD")); // An earlier try may have been interrupted.
            Command.of(Program.REDIS_SERVER.locate().resolveSibling("redis-cli"), "--cluster", "create")
                    .with(endpoints())
                    .with("--cluster-replicas", 1, "--cluster-yes")
                    .run();
            Disk.write(created, "");
        }
    }

    @Override
    boolean isFormed() {
        return nodes.stream().filter(RedisNode::isSyncedReplica).count() == MASTERS
                && nodes.stream().allMatch(RedisCluster::seesWholeCluster);
    }

    private static boolean seesWholeCluster(RedisNode node) {
        String state = node.ask("CLUSTER INFO");
        long replicas = node.ask("CLUSTER NODES")
                .lines()
                .filter(line -> line.contains("slave "))
                .count();
        return state.contains("cluster_state:ok") && state.contains("cluster_slots_ok:16384") && replicas == MASTERS;
    }
}
