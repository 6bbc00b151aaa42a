package dev.hotcart.common.capacity;

import java.time.Duration;
import java.util.function.Supplier;

/** Caps how many threads do one kind of work, so that it cannot take all connections or cores from checkout. */
public final class Bulkhead {

    private final Permits permits;
    private final Duration maxWait;

    public Bulkhead(int width, Duration maxWait) {
        this.permits = new Permits(width);
        this.maxWait = maxWait;
    }

    public <T> T call(Supplier<T> work) {
        permits.acquire(maxWait);
        try {
            return work.get();
        } finally {
            permits.release();
        }
    }
}
