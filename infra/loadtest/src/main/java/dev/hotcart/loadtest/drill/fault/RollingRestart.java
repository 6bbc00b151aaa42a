package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.infra.ServerProcess;
import dev.hotcart.loadtest.drill.history.Outage;
import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.rig.MysqlTap.Batch;
import java.time.Duration;
import java.time.Instant;

/** Each instance in turn gets SIGTERM while a batch of its buyers' orders is held up, and is started again. */
final class RollingRestart extends Fault {

    private static final Duration HELD_UP = Duration.ofMillis(500);

    private Instant signalledAt = Instant.MAX;

    RollingRestart(Scene scene) {
        super(scene);
    }

    @Override
    public void strike() {
        stop(0);
        start(0);

        stop(1);
    }

    @Override
    public void heal() {
        start(1);
    }

    private void stop(int index) {
        ServerProcess instance = rig.instance(index);
        rig.mysqlTap().atNext(next -> next.isMidBatchOn(instance) && next.batch() == Batch.BUYERS, () -> {
            signalledAt = Instant.now();
            instance.pid().flatMap(ProcessHandle::of).ifPresent(ProcessHandle::destroy);
            Await.elapsed(HELD_UP);
        });
        Await.until(instance + " has ended", () -> !instance.isRunning());
    }

    private void start(int index) {
        rig.instance(index).start();
        absences.add(new Outage.Absence(index, signalledAt, Instant.now()));
    }
}
