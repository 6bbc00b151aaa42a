package dev.hotcart.testkit;

import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.stream.Collectors.joining;

import dev.hotcart.infra.Endpoint;
import dev.hotcart.infra.RedisTopology;
import dev.hotcart.infra.Servers;
import dev.hotcart.infra.TestServers;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Assumptions;
import org.redisson.Redisson;
import org.redisson.api.RedissonClient;
import org.redisson.client.codec.StringCodec;
import org.redisson.config.Config;
import org.redisson.config.ReadMode;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** One shop's share of the test servers: a way to look into each, and a link to each that a test can break. */
public final class Backends implements AutoCloseable {

    private final Servers servers = TestServers.shared();
    private final String name = "shop_" + UUID.randomUUID().toString().substring(0, 8);
    private final Link mysqlLink = new Link(servers.mysql());
    private final Link redisLink = new Link(servers.redis().getFirst());
    private final Link kafkaLink = Link.toKafka(servers.kafka());
    private final DataSource dataSource = connect(name);
    private final JdbcClient sql = JdbcClient.create(dataSource);
    private final RedissonClient redis = connectToRedis();

    public Backends() {
        JdbcClient.create(connect("")).sql("CREATE DATABASE " + name).update();
        flushRedis();
    }

    public List<String> settings() {
        List<Endpoint> redisNodes =
                servers.redisTopology() == RedisTopology.SINGLE ? List.of(redisLink.endpoint()) : servers.redis();
        return List.of(
                "spring.datasource.url="
                        + servers.jdbcUrl(name)
                                .replace(
                                        servers.mysql().toString(),
                                        mysqlLink.endpoint().toString()),
                "spring.datasource.username=" + servers.mysqlUser(),
                "spring.datasource.password=" + servers.mysqlPassword(),
                "spring.kafka.bootstrap-servers=" + kafkaLink.endpoint(),
                "hotcart.events.topic-prefix=" + name,
                "hotcart.redis.topology=" + servers.redisTopology().label(),
                "hotcart.redis.nodes="
                        + redisNodes.stream().map(Endpoint::toString).collect(joining(",")));
    }

    public JdbcClient sql() {
        return sql;
    }

    /** For statements that must share a connection. */
    public DataSource dataSource() {
        return dataSource;
    }

    /** How many of this shop's statements so far have matched a LIKE pattern, in which names are in backticks. */
    public long statementsLike(String pattern) {
        return sql.sql("""
                SELECT COALESCE(SUM(count_star), 0) FROM performance_schema.events_statements_summary_by_digest
                WHERE schema_name = ? AND digest_text LIKE ?""").params(name, pattern).query(Long.class).single();
    }

    /** Another client of MySQL, which runs this statement and keeps its transaction open. */
    public Fault holding(String lockingStatement) {
        return () -> {
            var connection = new SingleConnectionDataSource(
                    servers.jdbcUrl(name), servers.mysqlUser(), servers.mysqlPassword(), true);
            connection.setAutoCommit(false);
            new JdbcTemplate(connection).execute(lockingStatement);
            return connection::destroy;
        };
    }

    public RedissonClient redis() {
        return redis;
    }

    public void flushRedis() {
        redis.getKeys().flushall();
    }

    public Topic topic(String suffix) {
        return new Topic(servers.kafka(), name + "." + suffix);
    }

    public Link mysqlLink() {
        return mysqlLink;
    }

    /** Skips the test on Sentinel and Cluster, whose clients find their own way to the servers. */
    public Link redisLink() {
        Assumptions.assumeTrue(servers.redisTopology() == RedisTopology.SINGLE, "Needs a single Redis");
        return redisLink;
    }

    public Link kafkaLink() {
        return kafkaLink;
    }

    private DataSource connect(String database) {
        return new DriverManagerDataSource(
                servers.jdbcUrl(database) + "&connectionTimeZone=UTC", servers.mysqlUser(), servers.mysqlPassword());
    }

    private RedissonClient connectToRedis() {
        Config config =
                new Config().setCodec(StringCodec.INSTANCE).setNettyThreads(2).setThreads(2);
        String[] nodes = servers.redis().stream().map(node -> "redis://" + node).toArray(String[]::new);
        switch (servers.redisTopology()) {
            case SINGLE -> config.useSingleServer().setAddress(nodes[0]).setConnectionMinimumIdleSize(1);
            case SENTINEL ->
                config.useSentinelServers()
                        .setMasterName("hotcart")
                        .addSentinelAddress(nodes)
                        .setReadMode(ReadMode.MASTER);
            case CLUSTER -> config.useClusterServers().addNodeAddress(nodes).setReadMode(ReadMode.MASTER);
        }
        return Redisson.create(config);
    }

    @Override
    public void close() {
        redis.shutdown(0, 1, SECONDS);
        Stream.of(mysqlLink, redisLink, kafkaLink).forEach(Link::close);
    }
}
