package dev.hotcart.infra;

import java.util.List;

/**
 * What a client needs to reach the servers.
 *
 * @param mysqlUser may create databases and read {@code performance_schema}
 * @param redis what a client is configured with: the server, the sentinels or the cluster nodes
 */
public record Servers(
        Endpoint mysql,
        String mysqlUser,
        String mysqlPassword,
        RedisTopology redisTopology,
        List<Endpoint> redis,
        Endpoint kafka) {

    public Servers {
        redis = List.copyOf(redis);
    }

    public String jdbcUrl(String database) {
        return "jdbc:mysql://%s/%s?allowPublicKeyRetrieval=true&sslMode=DISABLED".formatted(mysql, database);
    }
}
