package dev.hotcart.outbox.call;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** The time between a queue's calls. It doubles when the server says that they come too fast, and shrinks as they succeed. */
final class Throttle {
    private static final Duration FIRST_STEP = Duration.ofMillis(500);
    private static final Duration SLOWEST = Duration.ofMinutes(1);

    private final Duration usual;
    private Duration gap;

    Throttle(double perSecond) {
        this.usual = Duration.ofNanos((long) (1e9 / perSecond));
        this.gap = usual;
    }

    synchronized Duration gap() {
        return gap;
    }

    synchronized boolean isSlowed() {
        return !gap.equals(usual);
    }

    synchronized void slowDown() {
        Duration doubled = Collections.max(List.of(FIRST_STEP, gap.multipliedBy(2)));
        gap = Collections.max(List.of(usual, Collections.min(List.of(SLOWEST, doubled))));
    }

    synchronized void speedUp() {
        gap = Collections.max(List.of(usual, gap.minus(gap.dividedBy(20))));
    }
}
