package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.loadtest.drill.rig.Await;

/** The disk under MySQL has no byte left. */
final class DiskFull extends Fault {
    DiskFull(Scene scene) {
        super(scene);
    }

    @Override
    public void strike() {
        rig.mysqlDisk().fill();
        Await.elapsed(LONG);
    }

    /** MySQL either waits for room, or has ended. */
    @Override
    public void heal() {
        rig.mysqlDisk().free();
        rig.stack().start();
    }
}
