package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.rig.RedisServer;
import java.util.List;

/** A Redis master is killed, and stays dead until the shop has recovered on the replica that took its place. */
class MasterLost extends Fault {

    final RedisServer master;
    private final int masters;

    MasterLost(Scene scene) {
        super(scene);
        List<RedisServer> all = rig.redisMasters();
        masters = all.size();
        master = all.get(scene.random().nextInt(masters));
    }

    @Override
    public void strike() {
        master.process().kill();
        awaitPromotion();
    }

    void awaitPromotion() {
        Await.until("a replica is promoted", () -> rig.redisMasters().size() == masters);
    }
}
