package dev.hotcart.infra.server;

import static java.util.stream.Collectors.joining;

import dev.hotcart.infra.Endpoint;
import dev.hotcart.infra.RedisTopology;
import java.util.List;
import java.util.Map;

/** Where one instance finds the servers. */
public record Wiring(
        List<Endpoint> mysql,
        String mysqlPassword,
        RedisTopology redisTopology,
        List<Endpoint> redis,
        List<Endpoint> kafka) {
    static String listOf(List<Endpoint> addresses) {
        return addresses.stream().map(Endpoint::toString).collect(joining(","));
    }

    Map<String, String> variables() {
        return Map.of(
                "SPRING_DATASOURCE_URL",
                "jdbc:mysql://%s/%s?allowPublicKeyRetrieval=true&sslMode=DISABLED"
                        .formatted(listOf(mysql), Mysql.DATABASE),
                "SPRING_DATASOURCE_USERNAME",
                Mysql.USER,
                "SPRING_DATASOURCE_PASSWORD",
                mysqlPassword,
                "SPRING_KAFKA_BOOTSTRAP_SERVERS",
                listOf(kafka),
                "HOTCART_REDIS_TOPOLOGY",
                redisTopology.label(),
                "HOTCART_REDIS_NODES",
                listOf(redis),
                "HOTCART_REDIS_MASTER_NAME",
                RedisSentinel.MASTER_NAME);
    }
}
