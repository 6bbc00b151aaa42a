package dev.hotcart.common;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Caps how many threads do one kind of work, so that it cannot take all connections or cores from checkout. */
public final class Bulkhead {

    private final Semaphore permits;
    private final Duration maxWait;

    public Bulkhead(int width, Duration maxWait) {
        this.permits = new Semaphore(width, true);
        this.maxWait = maxWait;
    }

    public <T> T call(Supplier<T> work) {
        try {
            if (!permits.tryAcquire(maxWait.toMillis(), MILLISECONDS)) {
                throw Unavailable.overloaded();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw Unavailable.overloaded();
        }
        try {
            return work.get();
        } finally {
            permits.release();
        }
    }
}
