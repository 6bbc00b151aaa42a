package dev.hotcart.app.compatibility;

import static java.util.stream.Collectors.joining;
import static org.awaitility.Awaitility.await;

import dev.hotcart.infra.Detours;
import dev.hotcart.infra.Endpoint;
import dev.hotcart.infra.KafkaTopology;
import dev.hotcart.infra.MysqlTopology;
import dev.hotcart.infra.RedisTopology;
import dev.hotcart.infra.ServerProcess;
import dev.hotcart.infra.StackOptions;
import dev.hotcart.infra.TestServers;
import dev.hotcart.infra.server.Home;
import dev.hotcart.infra.server.Mysql;
import dev.hotcart.infra.server.Purpose;
import dev.hotcart.infra.server.ServerSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** A release's data on a single MySQL, which has then become the first member of a group. */
record MovedGroup(ServerSet servers) implements AutoCloseable {
    static MovedGroup from(Format format) {
        var home = new Home(TestServers.newHome());
        try (var single = new MovedGroup(serversIn(home, MysqlTopology.SINGLE))) {
            single.start();
            MysqlDump.load(format.mysql(), single.connectTo(single.primary()));
            single.primary().stop();
        }
        var group = new MovedGroup(serversIn(home, MysqlTopology.GROUP));
        group.start();
        return group;
    }

    /** What another {@code up} does. The steps of ids are those that a multi-primary group would set. */
    void start() {
        servers.mysql().claimData();
        servers.mysql().start();
        for (ServerProcess member : members()) {
            sqlOn(member)
                    .sql("SET GLOBAL auto_increment_increment = 7, GLOBAL auto_increment_offset = ?")
                    .param(members().indexOf(member) + 1)
                    .update();
        }
    }

    List<ServerProcess> members() {
        return servers.mysql().processes();
    }

    /** Waits for an election. */
    ServerProcess primary() {
        return await().until(servers.mysql()::primary, Optional::isPresent).orElseThrow();
    }

    void appoint(ServerProcess member) {
        String id =
                sqlOn(member).sql("SELECT @@server_uuid").query(String.class).single();
        sqlOn(member)
                .sql("SELECT group_replication_set_as_primary(?)")
                .param(id)
                .query(String.class)
                .single();
        await().until(() -> primary().equals(member));
    }

    JdbcClient sqlOn(ServerProcess member) {
        return JdbcClient.create(connectTo(member));
    }

    DataSource connectTo(ServerProcess member) {
        return new DriverManagerDataSource(urlOf(List.of(member.endpoint())), Mysql.USER, password());
    }

    String password() {
        return servers.wiringOf("").mysqlPassword();
    }

    static String urlOf(List<Endpoint> addresses) {
        return "jdbc:mysql://%s/hotcart?allowPublicKeyRetrieval=true&sslMode=DISABLED"
                .formatted(addresses.stream().map(Endpoint::toString).collect(joining(",")));
    }

    private static ServerSet serversIn(Home home, MysqlTopology mysql) {
        var options = new StackOptions(1, 0, RedisTopology.SINGLE, Map.of(), false, mysql, KafkaTopology.SINGLE);
        return new ServerSet(home, options, Purpose.SELLING, Detours.NONE);
    }

    @Override
    public void close() {
        members().forEach(ServerProcess::kill);
    }
}
