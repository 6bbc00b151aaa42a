package dev.hotcart.redis.diagnostics;

import static java.util.Comparator.comparingLong;

import dev.hotcart.common.Bulkhead;
import dev.hotcart.redis.Redis;
import dev.hotcart.redis.client.RedisSettings;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.redisson.api.RedissonClient;
import org.redisson.api.redisnode.RedisNode;
import org.redisson.api.redisnode.RedisNodes;
import org.redisson.client.RedisConnection;
import org.springframework.stereotype.Component;

/** Asks each master about itself, over a connection of its own so that the pool stays free for requests. */
@Component
class RedisInspector {

    private final Redis redis;
    private final RedisSettings settings;

    /** One scan at a time, however often the report is asked for. */
    private final Bulkhead scans = new Bulkhead(1, Duration.ofSeconds(3));

    RedisInspector(Redis redis, RedisSettings settings) {
        this.redis = redis;
        this.settings = settings;
    }

    List<ServerReport> inspectMasters() {
        return scans.call(() -> redis.call(
                client -> masters(client).stream().map(RedisInspector::inspect).toList()));
    }

    private Collection<? extends RedisNode> masters(RedissonClient client) {
        return switch (settings.topology()) {
            case SINGLE -> List.of(client.getRedisNodes(RedisNodes.SINGLE).getInstance());
            case SENTINEL ->
                List.of(client.getRedisNodes(RedisNodes.SENTINEL_MASTER_SLAVE).getMaster());
            case CLUSTER -> client.getRedisNodes(RedisNodes.CLUSTER).getMasters();
        };
    }

    private static ServerReport inspect(RedisNode master) {
        Map<String, String> info = master.info(RedisNode.InfoSection.DEFAULT);
        // Redisson's own API has neither SLOWLOG nor a SCAN of one node.
        RedisConnection connection =
                ((org.redisson.redisnode.RedisNode) master).getClient().connect();
        try {
            RawCommands commands = new RawCommands(connection);
            List<ServerReport.BigKey> sample = commands.sampleKeySizes();
            return new ServerReport(
                    master.getAddr().getHostString() + ":" + master.getAddr().getPort(),
                    Long.parseLong(info.getOrDefault("used_memory", "0")),
                    Long.parseLong(info.getOrDefault("maxmemory", "0")),
                    master.size(),
                    sample.size(),
                    sample.stream()
                            .sorted(comparingLong(ServerReport.BigKey::bytes).reversed())
                            .limit(10)
                            .toList(),
                    commands.slowLog(),
                    SettingWarnings.about(info));
        } finally {
            connection.close();
        }
    }
}
