package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.infra.KafkaTopology;
import dev.hotcart.infra.MysqlTopology;
import dev.hotcart.infra.RedisTopology;
import dev.hotcart.infra.ServerProcess;
import dev.hotcart.loadtest.Topology;
import dev.hotcart.loadtest.drill.check.Thresholds;
import dev.hotcart.loadtest.drill.rig.Network;
import dev.hotcart.loadtest.drill.rig.RedisServer;
import dev.hotcart.loadtest.drill.rig.Setup;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Each fault with what must hold while it lasts, beyond the promises. */
public enum FaultKind {
    SMOKE(NoFault::new, Thresholds.UNNOTICED),
    REDIS_KILL(scene -> new ServersKilled(scene, redisOf(scene), Fault.SHORT), Thresholds.REDIS_DOWN),
    REDIS_FREEZE(scene -> new ServersFrozen(scene, redisOf(scene), Fault.SHORT), Thresholds.REDIS_DOWN),
    REDIS_FLUSHALL(scene -> new RedisFlushed(scene, "FLUSHALL"), Thresholds.UNNOTICED),
    REDIS_SCRIPT_FLUSH(scene -> new RedisFlushed(scene, "SCRIPT FLUSH"), Thresholds.UNNOTICED),
    REDIS_OLD_SNAPSHOT(RedisRolledBack::new, Thresholds.REDIS_DOWN),
    REDIS_OUT_OF_MEMORY(RedisFull::new, Thresholds.REDIS_DOWN),
    SENTINEL_FAILOVER(FailoverToLaggingReplica::new, Thresholds.REDIS_DOWN),
    CLUSTER_MASTER_LOST(MasterLost::new, Thresholds.REDIS_DOWN),
    MYSQL_KILL(scene -> new MembersKilled(scene, 3), Thresholds.MYSQL_DOWN),
    MYSQL_FREEZE(scene -> new ServersFrozen(scene, mysqlOf(scene), Fault.LONG), Thresholds.MYSQL_DOWN),
    MYSQL_READ_ONLY(MysqlReadOnly::new, Thresholds.MYSQL_READ_ONLY),
    MYSQL_COMMIT_CUT(CommitsCut::new, Thresholds.NONE),
    KAFKA_DOWN(scene -> new ServersKilled(scene, kafkaOf(scene), Fault.LONG), Thresholds.KAFKA_DOWN),
    KAFKA_REWIND(OffsetsRewound::new, Thresholds.UNNOTICED),
    KAFKA_POISON(PoisonEvent::new, Thresholds.POISONED),
    OVERLOAD(Overload::new, Thresholds.NONE),
    INSTANCE_FREEZE(InstanceFrozen::new, Thresholds.INSTANCE_AWAY),
    INSTANCE_KILL(InstanceKilled::new, Thresholds.INSTANCE_AWAY),
    ROLLING_RESTART(RollingRestart::new, Thresholds.INSTANCE_STOPPED),
    PRIMARY_KILL(PrimaryKilled::new, Thresholds.FAILOVER),
    PRIMARY_FREEZE(PrimaryFrozen::new, Thresholds.FAILOVER),
    PRIMARY_CUT_OFF(PrimaryCutOff::new, Thresholds.FAILOVER),
    PRIMARY_SWITCH(PrimarySwitched::new, Thresholds.FAILOVER),
    MAJORITY_LOST(scene -> new MembersKilled(scene, 2), Thresholds.GROUP_DOWN),
    BROKER_LOST(BrokerLost::new, Thresholds.ORDERS_GO_ON),
    MYSQL_SILENT(scene -> new RouteImpaired(scene, "mysql", Network.Condition.SILENT), Thresholds.ONE_INSTANCE_SELLS),
    MYSQL_LATE(scene -> new RouteImpaired(scene, "mysql", Network.Condition.LATE), Thresholds.ONE_INSTANCE_SELLS),
    REDIS_SILENT(scene -> new RouteImpaired(scene, "redis", Network.Condition.SILENT), Thresholds.ORDERS_GO_ON),
    REDIS_LATE(scene -> new RouteImpaired(scene, "redis", Network.Condition.LATE), Thresholds.ORDERS_GO_ON),
    KAFKA_SILENT(scene -> new RouteImpaired(scene, "kafka", Network.Condition.SILENT), Thresholds.ORDERS_GO_ON),
    KAFKA_LATE(scene -> new RouteImpaired(scene, "kafka", Network.Condition.LATE), Thresholds.ORDERS_GO_ON),

    RESTORE(Restored::new, Thresholds.NONE),
    DISK_FULL(DiskFull::new, Thresholds.MYSQL_READ_ONLY);

    @SuppressWarnings("ImmutableEnumChecker") // The factories hold no state.
    private final Function<Fault.Scene, Fault> factory;

    private final Thresholds thresholds;

    FaultKind(Function<Fault.Scene, Fault> factory, Thresholds thresholds) {
        this.factory = factory;
        this.thresholds = thresholds;
    }

    public Fault create(Fault.Scene scene) {
        return factory.apply(scene);
    }

    public Thresholds thresholdsOn(Topology topology) {
        return this == MYSQL_KILL && topology.mysql() == MysqlTopology.GROUP ? Thresholds.GROUP_DOWN : thresholds;
    }

    /** The stack that is wanted, but for what this fault needs. */
    public Setup setupNear(Topology wanted) {
        RedisTopology redis = switch (this) {
            case REDIS_OLD_SNAPSHOT, REDIS_SILENT, REDIS_LATE -> RedisTopology.SINGLE;
            case SENTINEL_FAILOVER -> RedisTopology.SENTINEL;
            case CLUSTER_MASTER_LOST -> RedisTopology.CLUSTER;
            default -> wanted.redis();
        };
        MysqlTopology mysql = switch (this) {
            case MYSQL_FREEZE, MYSQL_READ_ONLY, RESTORE, DISK_FULL -> MysqlTopology.SINGLE;
            case PRIMARY_KILL, PRIMARY_FREEZE, PRIMARY_CUT_OFF, PRIMARY_SWITCH, MAJORITY_LOST -> MysqlTopology.GROUP;
            default -> wanted.mysql();
        };
        Setup.Start start = this == DISK_FULL ? Setup.Start.SMALL_DISK : Setup.Start.USUAL;
        return new Setup(
                new Topology(redis, mysql, this == BROKER_LOST ? KafkaTopology.CLUSTER : wanted.kafka()), start);
    }

    /** Adding a kind to those that are drawn on a topology would change what every seed means there. */
    public boolean isDrawnOn(Topology topology) {
        boolean isEligible = switch (this) {
            case SMOKE, MYSQL_READ_ONLY, RESTORE -> false;
            case MYSQL_SILENT, MYSQL_LATE, REDIS_SILENT, REDIS_LATE, KAFKA_SILENT, KAFKA_LATE ->
                topology.isReplicated();
            default -> true;
        };
        return isEligible && setupNear(topology).equals(new Setup(topology, Setup.Start.USUAL));
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static List<ServerProcess> redisOf(Fault.Scene scene) {
        return scene.rig().redis().stream().map(RedisServer::process).toList();
    }

    private static List<ServerProcess> mysqlOf(Fault.Scene scene) {
        return scene.rig().stack().mysqlMembers();
    }

    private static List<ServerProcess> kafkaOf(Fault.Scene scene) {
        return scene.rig().stack().kafkaBrokers();
    }
}
