package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.rig.Broker;

/** Every consumer gets events again that it has already applied. */
final class OffsetsRewound extends Fault {

    private static final int EVENTS_PER_PARTITION = 1_000;

    OffsetsRewound(Scene scene) {
        super(scene);
    }

    @Override
    public void strike() {
        try (Broker kafka = rig.connectToKafka()) {
            for (String group : kafka.groups()) {
                Await.until(group + " is rewound", () -> kafka.tryToRewind(group, EVENTS_PER_PARTITION));
            }
        }
        Await.elapsed(SHORT);
    }
}
