package dev.hotcart.labs.rig;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Each wait has a bound, so that no edit of an obvious way can hang its lab. */
public final class Waits {
    /** For what should happen at once, even on a busy machine. */
    public static final Duration PATIENCE = Duration.ofSeconds(10);

    private Waits() {}

    /** Returns whether the condition came true in time. */
    public static boolean atMost(Duration time, BooleanSupplier condition) {
        long end = System.nanoTime() + time.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - end > 0) {
                return false;
            }
            sleep(Duration.ofMillis(10));
        }
        return true;
    }

    /** Only where the passing of time is itself the subject, as for a lease or an outage. */
    public static void sleep(Duration time) {
        try {
            Thread.sleep(time);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    public static void until(CountDownLatch latch) {
        try {
            if (!latch.await(1, TimeUnit.MINUTES)) {
                throw new IllegalStateException("The lab never let this thread go on");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    /** Runs the work on a thread of its own. */
    public static <T> CompletableFuture<T> start(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Thread::startVirtualThread).orTimeout(1, TimeUnit.MINUTES);
    }
}
