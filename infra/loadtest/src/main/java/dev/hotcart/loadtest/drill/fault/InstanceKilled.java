package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.infra.ServerProcess;
import dev.hotcart.loadtest.drill.history.Outage;
import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.rig.Rig;
import java.time.Duration;
import java.time.Instant;

/** kill -9 in the middle of a batch: just before its orders are written, or with its COMMIT already on the way. */
final class InstanceKilled extends Fault {

    private final int victim;
    private final boolean atCommit;
    private Instant killedAt = Instant.MAX;

    InstanceKilled(Scene scene) {
        super(scene);
        victim = scene.random().nextInt(Rig.INSTANCES);
        atCommit = scene.random().nextBoolean();
    }

    @Override
    public void strike() {
        ServerProcess instance = rig.instance(victim);
        rig.mysqlTap().atNext(next -> next.isMidBatchOn(instance) && next.isCommit() == atCommit, () -> {
            killedAt = Instant.now();
            instance.kill();
        });
        Await.elapsed(Duration.ofSeconds(2));
    }

    @Override
    public void heal() {
        rig.instance(victim).start();
        absences.add(new Outage.Absence(victim, killedAt, Instant.now()));
    }
}
