package dev.hotcart.common.capacity;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.stereotype.Component;

/**
 * Puts checkout first on the cores. Heavy work rests after each task during which an order was being placed, so it gets
 * a fifth of the time in a sale, and all of it otherwise. Thread priorities would do nothing on Linux, nor for MySQL.
 */
@Component
public class RightOfWay {

    private static final int REST_PER_WORK = 4;
    private static final Duration MAX_REST = Duration.ofSeconds(2);
    private static final ScopedValue<Boolean> CLAIMED = ScopedValue.newInstance();

    private final AtomicLong claimsBegun = new AtomicLong();
    private final AtomicLong claimsEnded = new AtomicLong();

    /** Whether this thread runs checkout, and so may use the connections that are kept for it. */
    public static boolean isClaimed() {
        return CLAIMED.isBound();
    }

    public void claim(Runnable checkout) {
        claimsBegun.incrementAndGet();
        try {
            ScopedValue.where(CLAIMED, true).run(checkout);
        } finally {
            claimsEnded.incrementAndGet();
        }
    }

    public void giveWay(Runnable heavyWork) {
        long endedBefore = claimsEnded.get();
        long startNanos = System.nanoTime();
        heavyWork.run();
        if (claimsBegun.get() > endedBefore) {
            rest(Math.min((System.nanoTime() - startNanos) * REST_PER_WORK, MAX_REST.toNanos()));
        }
    }

    private static void rest(long nanos) {
        try {
            Thread.sleep(Duration.ofNanos(nanos));
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
