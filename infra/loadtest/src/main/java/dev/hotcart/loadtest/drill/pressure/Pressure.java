package dev.hotcart.loadtest.drill.pressure;

import java.time.Duration;
import java.util.List;

/** Something that presses on the shop. Its constructor prepares it, while no one buys. */
interface Pressure {

    Duration LENGTH = Duration.ofSeconds(12);

    /** Starts its callers, and returns when it is time to stop them. */
    Findings apply(Callers callers);

    /** What else was measured, and what of it fell short. */
    record Findings(String note, List<String> shortfalls) {

        static final Findings NONE = new Findings("", List.of());

        static Findings of(String note, boolean isEnough) {
            return new Findings(note, isEnough ? List.of() : List.of("Not enough: " + note));
        }
    }
}
