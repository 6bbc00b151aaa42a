package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.loadtest.drill.rig.Await;

/** MySQL answers, and refuses every write, as a former primary does after a failover. */
final class MysqlReadOnly extends Fault {

    MysqlReadOnly(Scene scene) {
        super(scene);
    }

    @Override
    public void strike() {
        rig.database().update("SET GLOBAL super_read_only = ON");
        Await.elapsed(SHORT);
    }

    @Override
    public void heal() {
        rig.database().update("SET GLOBAL read_only = OFF");
    }
}
