package dev.hotcart.common.capacity;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** A request that waits in a {@link Batcher} for its answer. */
public final class Job<T, R> {

    private final T request;
    private final long givesUpAtNanos =
            System.nanoTime() + Deadline.cap(Batcher.MAX_WAIT).toNanos();
    final CompletableFuture<R> result = new CompletableFuture<>();

    Job(T request) {
        this.request = request;
    }

    /** Until its caller gives up. */
    public Duration timeLeft() {
        return Duration.ofNanos(givesUpAtNanos - System.nanoTime());
    }

    public T request() {
        return request;
    }

    public void answer(R answer) {
        result.complete(answer);
    }

    public void fail(RuntimeException failure) {
        result.completeExceptionally(failure);
    }
}
