package dev.hotcart.redis.client;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.redisson.client.codec.StringCodec;
import org.redisson.config.BaseConfig;
import org.redisson.config.BaseMasterSlaveServersConfig;
import org.redisson.config.Config;
import org.redisson.config.ConstantDelay;
import org.redisson.config.ReadMode;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param nodes as host:port: the server, the sentinels, or some nodes of the cluster
 * @param sentinelPassword if the sentinels have their own; else those that ask for one get {@code password}
 * @param timeout how long a command may take before its caller goes on without Redis
 */
@ConfigurationProperties("hotcart.redis")
public record RedisSettings(
        @DefaultValue("single") Topology topology,
        @DefaultValue("localhost:6379") List<String> nodes,
        @DefaultValue("hotcart") String masterName,
        @Nullable String username,
        @Nullable String password,
        @Nullable String sentinelUsername,
        @Nullable String sentinelPassword,
        @DefaultValue("false") boolean tls,
        @DefaultValue("500ms") Duration timeout) {

    public enum Topology {
        SINGLE,
        SENTINEL,
        CLUSTER
    }

    private static final int POOL_SIZE = 32;
    private static final int IDLE_CONNECTIONS = 4;
    private static final int TOPOLOGY_SCAN_MILLIS = 500;

    public Config toRedissonConfig() {
        Config config = new Config()
                .setCodec(StringCodec.INSTANCE)
                .setUsername(username)
                .setPassword(password)
                .setUseScriptCache(false)
                .setNettyThreads(Runtime.getRuntime().availableProcessors())
                .setThreads(2)
                // Locks here only save work, so they need not wait for replicas. A timeout of 0 would wait for ever.
                .setCheckLockSyncedSlaves(false)
                .setSlavesSyncTimeout(1)
                .setLockWatchdogTimeout(Duration.ofSeconds(6).toMillis());
        if (topology == Topology.SENTINEL && sentinelPassword != null && password == null) {
            // Redisson logs in to sentinels only if it has a password for the data. An open Redis takes any.
            config.setUsername(requireNonNullElse(username, "default")).setPassword("none");
        }
        BaseConfig<?> servers = servers(config);
        servers.setTimeout((int) timeout.toMillis());
        servers.setConnectTimeout((int) timeout.multipliedBy(4).toMillis());
        servers.setSubscriptionTimeout((int) timeout.multipliedBy(4).toMillis());
        // Redisson would resend a script that timed out, and block its caller for many seconds.
        servers.setRetryAttempts(0);
        servers.setReconnectionDelay(new ConstantDelay(Duration.ofMillis(250)));
        return config;
    }

    private BaseConfig<?> servers(Config config) {
        String[] addresses = nodes.stream()
                .map(node -> (tls ? "rediss://" : "redis://") + node)
                .toArray(String[]::new);
        return switch (topology) {
            case SINGLE ->
                config.useSingleServer()
                        .setAddress(addresses[0])
                        .setConnectionPoolSize(POOL_SIZE)
                        .setConnectionMinimumIdleSize(IDLE_CONNECTIONS);
            case SENTINEL ->
                mastersOnly(config.useSentinelServers()
                        .setMasterName(masterName)
                        .addSentinelAddress(addresses)
                        .setSentinelUsername(sentinelUsername)
                        .setSentinelPassword(sentinelPassword)
                        .setCheckSentinelsList(false)
                        .setScanInterval(TOPOLOGY_SCAN_MILLIS));
            case CLUSTER ->
                mastersOnly(config.useClusterServers().addNodeAddress(addresses).setScanInterval(TOPOLOGY_SCAN_MILLIS));
        };
    }

    /** A replica could answer with a snapshot or a cache entry that the master has already replaced. */
    private static BaseConfig<?> mastersOnly(BaseMasterSlaveServersConfig<?> servers) {
        servers.setReadMode(ReadMode.MASTER);
        servers.setMasterConnectionPoolSize(POOL_SIZE);
        servers.setMasterConnectionMinimumIdleSize(IDLE_CONNECTIONS);
        return servers;
    }

    @Override
    public String toString() {
        return topology + " " + nodes;
    }
}
