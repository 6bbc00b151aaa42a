package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.loadtest.drill.rig.Await;

final class NoFault extends Fault {

    NoFault(Scene scene) {
        super(scene);
    }

    @Override
    public void strike() {
        Await.elapsed(SHORT);
    }
}
