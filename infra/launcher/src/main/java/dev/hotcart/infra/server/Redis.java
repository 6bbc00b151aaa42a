package dev.hotcart.infra.server;

import dev.hotcart.infra.Endpoint;
import dev.hotcart.infra.InfraException;
import dev.hotcart.infra.RedisTopology;
import dev.hotcart.infra.ServerProcess;
import dev.hotcart.infra.process.Parallel;
import dev.hotcart.infra.process.Wait;
import java.time.Duration;
import java.util.List;

/** The Redis processes of one topology. */
public abstract sealed class Redis permits SingleRedis, RedisSentinel, RedisCluster {

    private static final Duration FORMING_LIMIT = Duration.ofMinutes(1);

    final Home home;

    Redis(Home home) {
        this.home = home;
    }

    public static Redis in(Home home, RedisTopology topology) {
        return switch (topology) {
            case SINGLE -> new SingleRedis(home);
            case SENTINEL -> new RedisSentinel(home);
            case CLUSTER -> new RedisCluster(home);
        };
    }

    /** Data nodes first, then sentinels. */
    public List<ServerProcess> processes() {
        return nodes().stream().map(node -> new ServerProcess(home, node)).toList();
    }

    public List<ServerProcess> sentinels() {
        return nodes().stream()
                .filter(RedisNode::sentinel)
                .map(node -> new ServerProcess(home, node))
                .toList();
    }

    /** What a client is configured with. */
    public List<Endpoint> endpoints() {
        return entryNodes().stream().map(node -> Endpoint.loopback(node.port())).toList();
    }

    /** Starts the nodes that are not running, and returns once the whole could survive a failover. */
    public void start() {
        Parallel.forEach(processes(), ServerProcess::start);
        introduceNodes();
        if (!Wait.until(this::isFormed, FORMING_LIMIT)) {
            throw new InfraException("The Redis nodes have not found each other: see their logs in " + home.path());
        }
    }

    abstract List<RedisNode> nodes();

    abstract boolean isFormed();

    List<RedisNode> entryNodes() {
        return nodes();
    }

    void introduceNodes() {}
}
