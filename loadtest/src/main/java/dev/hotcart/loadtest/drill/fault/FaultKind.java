package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.infra.RedisTopology;
import dev.hotcart.infra.ServerProcess;
import dev.hotcart.loadtest.drill.check.Thresholds;
import dev.hotcart.loadtest.drill.rig.RedisServer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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
    MYSQL_KILL(scene -> new ServersKilled(scene, mysqlOf(scene), Fault.SHORT), Thresholds.MYSQL_DOWN),
    MYSQL_FREEZE(scene -> new ServersFrozen(scene, mysqlOf(scene), Fault.LONG), Thresholds.MYSQL_DOWN),
    MYSQL_READ_ONLY(MysqlReadOnly::new, Thresholds.MYSQL_READ_ONLY),
    MYSQL_COMMIT_CUT(CommitsCut::new, Thresholds.NONE),
    KAFKA_DOWN(scene -> new ServersKilled(scene, kafkaOf(scene), Fault.LONG), Thresholds.KAFKA_DOWN),
    KAFKA_REWIND(OffsetsRewound::new, Thresholds.UNNOTICED),
    KAFKA_POISON(PoisonEvent::new, Thresholds.UNNOTICED),
    OVERLOAD(Overload::new, Thresholds.NONE),
    INSTANCE_FREEZE(InstanceFrozen::new, Thresholds.INSTANCE_AWAY),
    INSTANCE_KILL(InstanceKilled::new, Thresholds.INSTANCE_AWAY),
    ROLLING_RESTART(RollingRestart::new, Thresholds.INSTANCE_STOPPED);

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

    public Thresholds thresholds() {
        return thresholds;
    }

    /** Empty if any topology will do. */
    public Optional<RedisTopology> needs() {
        return switch (this) {
            case REDIS_OLD_SNAPSHOT -> Optional.of(RedisTopology.SINGLE);
            case SENTINEL_FAILOVER -> Optional.of(RedisTopology.SENTINEL);
            case CLUSTER_MASTER_LOST -> Optional.of(RedisTopology.CLUSTER);
            default -> Optional.empty();
        };
    }

    /** Adding a kind to those that are drawn would change what every seed means. */
    public boolean isDrawnByMixed() {
        return this != SMOKE && this != MYSQL_READ_ONLY;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static List<ServerProcess> redisOf(Fault.Scene scene) {
        return scene.rig().redis().stream().map(RedisServer::process).toList();
    }

    private static List<ServerProcess> mysqlOf(Fault.Scene scene) {
        return List.of(scene.rig().stack().mysql());
    }

    private static List<ServerProcess> kafkaOf(Fault.Scene scene) {
        return List.of(scene.rig().stack().kafka());
    }
}
