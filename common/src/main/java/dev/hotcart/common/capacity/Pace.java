package dev.hotcart.common.capacity;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.concurrent.Semaphore;

/**
 * How often a background job looks for work: at short pauses for a few seconds after a sign of work, and otherwise only
 * as a safety net. So a shop that no one uses is at rest. One thread rests, and any may wake it.
 */
public final class Pace {

    private static final Duration ATTENTION = Duration.ofSeconds(3);

    private final Semaphore signs = new Semaphore(0);
    private final Duration whenBusy;
    private final Duration whenIdle;
    private long busyUntilNanos = System.nanoTime();

    public Pace(Duration whenBusy, Duration whenIdle) {
        this.whenBusy = whenBusy;
        this.whenIdle = whenIdle;
    }

    /** There is work, or has just been. It is cheap enough to call for each request. */
    public void wake() {
        if (signs.availablePermits() == 0) {
            signs.release();
        }
    }

    /** Returns when it is time to look again. */
    public void rest() throws InterruptedException {
        if (signs.drainPermits() > 0) {
            stayBusy();
        }
        if (System.nanoTime() - busyUntilNanos < 0) {
            Thread.sleep(whenBusy);
        } else if (signs.tryAcquire(whenIdle.toNanos(), NANOSECONDS)) {
            stayBusy();
        }
    }

    private void stayBusy() {
        busyUntilNanos = System.nanoTime() + ATTENTION.toNanos();
    }
}
