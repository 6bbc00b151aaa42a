package dev.hotcart.infra.testrun;

import dev.hotcart.infra.Detours;
import dev.hotcart.infra.KafkaTopology;
import dev.hotcart.infra.MysqlTopology;
import dev.hotcart.infra.RedisTopology;
import dev.hotcart.infra.Servers;
import dev.hotcart.infra.StackOptions;
import dev.hotcart.infra.process.Disk;
import dev.hotcart.infra.server.Home;
import dev.hotcart.infra.server.Purpose;
import dev.hotcart.infra.server.Redis;
import dev.hotcart.infra.server.ServerSet;
import dev.hotcart.infra.server.UserCache;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** The servers of one Maven run. Its test JVMs meet in a folder named after Maven's pid. */
public final class TestRun {

    private final ProcessHandle owner;
    private final Home home;

    private TestRun(ProcessHandle owner) {
        Path runs = UserCache.path().resolve("test-runs");
        this.owner = owner;
        this.home = new Home(runs.resolve(String.valueOf(owner.pid())));
    }

    public static TestRun current() {
        return new TestRun(enclosingMaven(ProcessHandle.current()).orElseGet(ProcessHandle::current));
    }

    /** Starts whatever no earlier caller has started. */
    public Servers start(RedisTopology topology) {
        Disk.createDirectories(home.path());
        return Disk.locked(home.path().resolve("start.lock"), () -> {
            Keeper.watch(owner, home);
            return Containers.start(home)
                    .map(containers -> withTopology(containers, topology))
                    .orElseGet(() -> startProcesses(topology));
        });
    }

    /** A folder beside the run's own, which is cleared in the same way. */
    public Path newHome() {
        var own = new Home(home.path().resolveSibling(owner.pid() + "-" + UUID.randomUUID()));
        Disk.createDirectories(own.path());
        Keeper.watch(owner, own);
        return own.path();
    }

    private Servers startProcesses(RedisTopology topology) {
        var servers = new ServerSet(
                home,
                new StackOptions(1, 0, topology, Map.of(), false, MysqlTopology.SINGLE, KafkaTopology.SINGLE),
                Purpose.TESTS,
                Detours.NONE);
        servers.start();
        return servers.access();
    }

    /** Sentinel and Cluster tell clients their own addresses, which must be this machine's: they stay local. */
    private Servers withTopology(Servers containers, RedisTopology topology) {
        if (topology == containers.redisTopology()) {
            return containers;
        }
        var redis = Redis.in(home, topology);
        redis.start();
        return new Servers(
                containers.mysql(),
                containers.mysqlUser(),
                containers.mysqlPassword(),
                topology,
                redis.endpoints(),
                containers.kafka());
    }

    private static Optional<ProcessHandle> enclosingMaven(ProcessHandle process) {
        boolean isMaven = process.info().commandLine().orElse("").contains("-Dclassworlds.conf=");
        return isMaven ? Optional.of(process) : process.parent().flatMap(TestRun::enclosingMaven);
    }
}
