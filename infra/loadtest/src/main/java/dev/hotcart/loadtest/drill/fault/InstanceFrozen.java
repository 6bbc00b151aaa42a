package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.infra.ServerProcess;
import dev.hotcart.loadtest.drill.history.Outage;
import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.rig.Rig;
import java.time.Instant;

/** SIGSTOP while the instance holds the hot SKU's row lock. */
final class InstanceFrozen extends Fault {

    private final int victim;
    private Instant frozenAt = Instant.MAX;

    InstanceFrozen(Scene scene) {
        super(scene);
        victim = scene.random().nextInt(Rig.INSTANCES);
    }

    @Override
    public void strike() {
        ServerProcess instance = rig.instance(victim);
        rig.mysqlTap().atNext(next -> next.isMidBatchOn(instance) && !next.isCommit(), () -> {
            frozenAt = Instant.now();
            instance.freeze();
        });
        Await.elapsed(LONG);
    }

    @Override
    public void heal() {
        absences.add(new Outage.Absence(victim, frozenAt, Instant.now()));
        rig.instance(victim).thaw();
    }
}
