package dev.hotcart.loadtest.drill.rig;

import dev.hotcart.loadtest.Topology;
import java.util.Locale;

/** The stack that a drill needs. Drills that need the same one take turns on it. */
public record Setup(Topology topology, Start start) {
    public enum Start {
        USUAL,

        /** MySQL has a disk of its own, which a drill can fill. */
        SMALL_DISK
    }

    String folder() {
        return "drill-"
                + (start == Start.USUAL
                        ? topology.label()
                        : start.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }
}
