package dev.hotcart.infra;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.sql.DriverManager;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TestServersTest {

    @Test
    void theMysqlUserMayCreateDatabasesAndReadPerformanceSchema() throws Exception {
        Servers servers = TestServers.shared();
        try (var mysql =
                        DriverManager.getConnection(servers.jdbcUrl(""), servers.mysqlUser(), servers.mysqlPassword());
                var sql = mysql.createStatement()) {
            sql.execute("CREATE DATABASE infra_test");
            var threads = sql.executeQuery("SELECT COUNT(*) FROM performance_schema.threads");
            threads.next();
            assertThat(threads.getInt(1)).isPositive();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"hotcart", "infra_emoji"})
    void aTableThatNamesNoCharacterSetStoresEmoji(String database) throws Exception {
        Servers servers = TestServers.shared();
        try (var mysql =
                        DriverManager.getConnection(servers.jdbcUrl(""), servers.mysqlUser(), servers.mysqlPassword());
                var sql = mysql.createStatement()) {
            sql.execute("CREATE DATABASE IF NOT EXISTS " + database);
            sql.execute("USE " + database);
            sql.execute("CREATE TEMPORARY TABLE note (body TEXT)");
            sql.execute("INSERT INTO note VALUES ('🛒')");
            var note = sql.executeQuery("SELECT body FROM note");
            note.next();
            assertThat(note.getString(1)).isEqualTo("🛒");
        }
    }

    @Test
    void kafkaTakesATopicAsSoonAsItIsHandedOut() throws Exception {
        String broker = TestServers.shared().kafka().toString();
        try (var admin = Admin.create(Map.<String, Object>of("bootstrap.servers", broker))) {
            var created = admin.createTopics(List.of(new NewTopic("infra-test", 2, (short) 1)));
            assertThat(created.numPartitions("infra-test").get()).isEqualTo(2);
        }
    }

    @Test
    void redisKeepsALogAndEvictsNothing() throws IOException {
        Endpoint redis = TestServers.shared(RedisTopology.SINGLE).redis().getFirst();

        assertThat(ask(redis, "INFO")).contains("aof_enabled:1", "maxmemory_policy:noeviction");
    }

    @Test
    @EnabledIf(TestServers.LOCAL)
    void everySentinelKnowsAMasterThatCanFailOver() throws IOException {
        List<Endpoint> sentinels = TestServers.shared(RedisTopology.SENTINEL).redis();

        assertThat(sentinels).hasSize(3);
        for (Endpoint sentinel : sentinels) {
            assertThat(ask(sentinel, "SENTINEL CKQUORUM hotcart")).startsWith("+OK 3 usable");
        }
    }

    @Test
    @EnabledIf(TestServers.LOCAL)
    void theClusterHasThreeMastersAndSharesTheOtherServers() throws IOException {
        Servers cluster = TestServers.shared(RedisTopology.CLUSTER);

        assertThat(ask(cluster.redis().getLast(), "CLUSTER INFO"))
                .contains("cluster_state:ok", "cluster_size:3", "cluster_known_nodes:6");
        assertThat(cluster.mysql()).isEqualTo(TestServers.shared().mysql());
        assertThat(cluster.kafka()).isEqualTo(TestServers.shared().kafka());
    }

    private static String ask(Endpoint redis, String command) throws IOException {
        try (var socket = new Socket(redis.host(), redis.port())) {
            socket.getOutputStream().write((command + "\r\nQUIT\r\n").getBytes(UTF_8));
            socket.shutdownOutput();
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
