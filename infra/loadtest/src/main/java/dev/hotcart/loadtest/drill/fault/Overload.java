package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.loadtest.drill.rig.Rig;
import dev.hotcart.loadtest.drill.traffic.Traffic;

/** One instance gets ten times as many orders at once as it takes in, each on a connection of its own. */
final class Overload extends Fault {

    private final Traffic traffic;
    private final int victim;

    Overload(Scene scene) {
        super(scene);
        traffic = scene.traffic();
        victim = scene.random().nextInt(Rig.INSTANCES);
    }

    @Override
    public void strike() {
        traffic.flood(victim, 10 * Rig.MAX_IN_FLIGHT);
    }
}
