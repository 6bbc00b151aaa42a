package dev.hotcart.common.capacity;

import java.time.Duration;

/** When the current request must be answered. Waits that are each bounded add up, so all of them end by this time. */
public final class Deadline {

    private static final ScopedValue<Deadline> CURRENT = ScopedValue.newInstance();

    private static final ScopedValue<Deadline> RETRIES = ScopedValue.newInstance();

    private final long atNanos;
    private boolean lifted;

    private Deadline(Duration timeLeft) {
        this.atNanos = System.nanoTime() + timeLeft.toNanos();
    }

    /** What is run through the result has this much time. */
    public static ScopedValue.Carrier in(Duration timeLeft) {
        return ScopedValue.where(CURRENT, new Deadline(timeLeft));
    }

    /** What is run through the result may begin again for this long, and may always finish what it has begun. */
    public static ScopedValue.Carrier retryingFor(Duration time) {
        return ScopedValue.where(RETRIES, new Deadline(time));
    }

    public static boolean allowsRetry() {
        return !RETRIES.isBound() || System.nanoTime() - RETRIES.get().atNanos < 0;
    }

    /** False on a worker's thread, whose waits keep their own bounds. */
    public static boolean isOnRequest() {
        return CURRENT.isBound();
    }

    /** The shorter of {@code wait} and the time that is left, which may be zero. */
    public static Duration cap(Duration wait) {
        if (!isOnRequest() || CURRENT.get().lifted) {
            return wait;
        }
        return Duration.ofNanos(Math.clamp(CURRENT.get().atNanos - System.nanoTime(), 0, wait.toNanos()));
    }

    /** For an admin's request that works through a whole table. */
    public static void lift() {
        if (isOnRequest()) {
            CURRENT.get().lifted = true;
        }
    }
}
