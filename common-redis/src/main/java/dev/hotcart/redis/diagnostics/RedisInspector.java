package dev.hotcart.redis.diagnostics;

import static java.util.Comparator.comparingLong;

import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.redis.Redis;
import dev.hotcart.redis.client.RedisSettings;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.redisson.api.RedissonClient;
import org.redisson.api.redisnode.RedisNode;
import org.redisson.api.redisnode.RedisNodes;
import org.redisson.client.RedisConnection;
import org.redisson.client.RedisException;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.stereotype.Component;

/** Asks each master about itself, over a connection of its own so that the pool stays free for requests. */
@Component
class RedisInspector {

    private final Redis redis;
    private final RedisSettings settings;

    /** One scan at a time, however often the report is asked for. */
    private final Limit scans;

    RedisInspector(Redis redis, RedisSettings settings, Limits limits) {
        this.scans = limits.named("redis-reports");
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
        List<String> warnings = new ArrayList<>();
        Optional<Map<String, String>> answer =
                unlessRefused("INFO", () -> master.info(RedisNode.InfoSection.DEFAULT), warnings);
        answer.map(SettingWarnings::about).ifPresent(warnings::addAll);
        Map<String, String> info = answer.orElse(Map.of());
        // Redisson's own API has neither SLOWLOG nor a SCAN of one node.
        RedisConnection connection =
                ((org.redisson.redisnode.RedisNode) master).getClient().connect();
        try {
            RawCommands commands = new RawCommands(connection);
            List<ServerReport.BigKey> sample = unlessRefused("SCAN or MEMORY USAGE", commands::sampleKeySizes, warnings)
                    .orElse(List.of());
            return new ServerReport(
                    master.getAddr().getHostString() + ":" + master.getAddr().getPort(),
                    Long.parseLong(info.getOrDefault("used_memory", "0")),
                    Long.parseLong(info.getOrDefault("maxmemory", "0")),
                    unlessRefused("DBSIZE", master::size, warnings).orElse(0L),
                    sample.size(),
                    sample.stream()
                            .sorted(comparingLong(ServerReport.BigKey::bytes).reversed())
                            .limit(10)
                            .toList(),
                    unlessRefused("SLOWLOG", commands::slowLog, warnings).orElse(List.of()),
                    warnings);
        } finally {
            connection.close();
        }
    }

    /** Hosted servers forbid or remove such commands. That is no outage, so it must not count against the breaker. */
    private static <T> Optional<T> unlessRefused(String command, Supplier<T> ask, List<String> warnings) {
        try {
            return Optional.of(ask.get());
        } catch (RedisException | CompletionException e) {
            String error =
                    String.valueOf(NestedExceptionUtils.getMostSpecificCause(e).getMessage());
            if (!error.startsWith("NOPERM") && !error.startsWith("ERR")) {
                throw e;
            }
            warnings.add("The server refuses " + command + ", so that part of this report is empty.");
            return Optional.empty();
        }
    }
}
