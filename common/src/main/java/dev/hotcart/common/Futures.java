package dev.hotcart.common;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;

/** Waits for work on another thread, never without a bound. */
public final class Futures {

    private Futures() {}

    /** Throws what the work threw, or {@link Unavailable} when time runs out. */
    public static <T> T await(Future<T> future, Duration limit) {
        try {
            return future.get(limit.toMillis(), MILLISECONDS);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } catch (TimeoutException _) {
            throw Unavailable.database();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw Unavailable.overloaded();
        }
    }
}
