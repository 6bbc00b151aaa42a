package dev.hotcart.infra.server;

import dev.hotcart.infra.RedisTopology;
import dev.hotcart.infra.ServerProcess;
import dev.hotcart.infra.Servers;
import dev.hotcart.infra.process.Parallel;
import java.util.List;
import java.util.stream.Stream;

/** MySQL, Redis and Kafka as local processes in one home. */
public final class ServerSet {

    private final ServerProcess mysql;
    private final Redis redis;
    private final ServerProcess kafka;
    private final Servers access;

    public ServerSet(Home home, RedisTopology topology, Purpose purpose) {
        String password = home.password("mysql");
        mysql = new ServerProcess(home, new Mysql(home.port("mysql"), password, purpose, ""));
        redis = Redis.in(home, topology);
        kafka = new ServerProcess(home, Kafka.in(home, purpose));
        access = new Servers(mysql.endpoint(), Mysql.USER, password, topology, redis.endpoints(), kafka.endpoint());
    }

    /** Whether this machine has MySQL and Redis, or can install them. */
    public static boolean isObtainable() {
        return Stream.of(Program.MYSQLD, Program.REDIS_SERVER).allMatch(Program::isObtainable);
    }

    /** Starts those that are not running, and returns once all are ready. */
    public void start() {
        Parallel.forEach(List.<Runnable>of(mysql::start, redis::start, kafka::start), Runnable::run);
    }

    public ServerProcess mysql() {
        return mysql;
    }

    public Redis redis() {
        return redis;
    }

    public ServerProcess kafka() {
        return kafka;
    }

    public Servers access() {
        return access;
    }
}
