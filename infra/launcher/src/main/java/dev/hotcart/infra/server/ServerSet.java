package dev.hotcart.infra.server;

import dev.hotcart.infra.Detours;
import dev.hotcart.infra.Endpoint;
import dev.hotcart.infra.MysqlTopology;
import dev.hotcart.infra.RedisTopology;
import dev.hotcart.infra.ServerProcess;
import dev.hotcart.infra.Servers;
import dev.hotcart.infra.StackOptions;
import dev.hotcart.infra.process.Parallel;
import java.util.List;
import java.util.stream.Stream;

/** MySQL, Redis and Kafka as local processes in one home. */
public final class ServerSet {
    private final String password;
    private final Detours detours;
    private final MysqlServers mysql;
    private final RedisTopology redisTopology;
    private final Redis redis;
    private final List<ServerProcess> brokers;

    /** Takes only the topologies from the options. */
    public ServerSet(Home home, StackOptions options, Purpose purpose, Detours detours) {
        this.password = home.password("mysql");
        this.detours = detours;
        this.mysql =
                options.mysql() == MysqlTopology.GROUP ? new MysqlGroup(home, detours) : new SingleMysql(home, purpose);
        this.redisTopology = options.redis();
        this.redis = Redis.in(home, redisTopology);
        this.brokers = Kafka.in(home, options.kafka(), purpose, detours).stream()
                .map(broker -> new ServerProcess(home, broker))
                .toList();
    }

    /** Whether this machine has MySQL and Redis, or can install them. */
    public static boolean isObtainable() {
        return Stream.of(Program.MYSQLD, Program.REDIS_SERVER).allMatch(Program::isObtainable);
    }

    /** Starts those that are not running, and returns once all are ready. */
    public void start() {
        Runnable kafka = () -> Parallel.forEach(brokers, ServerProcess::start);
        Parallel.forEach(List.of(mysql::start, redis::start, kafka), Runnable::run);
    }

    public MysqlServers mysql() {
        return mysql;
    }

    public Redis redis() {
        return redis;
    }

    public List<ServerProcess> brokers() {
        return brokers;
    }

    public ServerProcess anyBroker() {
        return brokers.stream().filter(ServerProcess::isRunning).findFirst().orElse(brokers.getFirst());
    }

    public Servers access() {
        Endpoint primary = mysql.primary().orElse(mysql.processes().getFirst()).endpoint();
        return new Servers(
                primary,
                Mysql.USER,
                password,
                redisTopology,
                redis.endpoints(),
                anyBroker().endpoint());
    }

    /** Sentinel and Cluster tell their clients where to go, so they allow no detour. */
    public Wiring wiringOf(String instance) {
        return new Wiring(
                addressesFor(instance, mysql.processes()),
                password,
                redisTopology,
                redisTopology == RedisTopology.SINGLE ? addressesFor(instance, redis.processes()) : redis.endpoints(),
                addressesFor(instance, brokers));
    }

    private List<Endpoint> addressesFor(String client, List<ServerProcess> servers) {
        return servers.stream()
                .map(server -> detours.between(client, server.name(), server.endpoint()))
                .toList();
    }
}
