package dev.hotcart.common.capacity;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.hotcart.common.Unavailable;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;

/** Waits for work on another thread, never without a bound. */
public final class Futures {

    private Futures() {}

    /** Throws what the work threw, or {@link Unavailable} at the limit or the request's deadline. */
    public static <T> T await(Future<T> future, Duration limit) {
        try {
            return future.get(Deadline.cap(limit).toNanos(), NANOSECONDS);
        } catch (ExecutionException e) {
            throw causeOf(e);
        } catch (TimeoutException _) {
            throw Unavailable.database();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw Unavailable.overloaded();
        }
    }

    static RuntimeException causeOf(ExecutionException failure) {
        return failure.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failure);
    }
}
