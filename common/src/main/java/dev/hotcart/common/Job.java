package dev.hotcart.common;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/** A request that waits in a {@link Batcher} for its answer. */
public final class Job<T, R> {

    private final T request;
    private final long givesUpAtNanos;
    final CompletableFuture<R> result = new CompletableFuture<>();

    Job(T request, Duration patience) {
        this.request = request;
        this.givesUpAtNanos = System.nanoTime() + patience.toNanos();
    }

    /** Answers the other jobs. */
    public static <T, R> List<Job<T, R>> failWhere(
            List<Job<T, R>> jobs, Predicate<Job<T, R>> condition, RuntimeException failure) {
        List<Job<T, R>> others = new ArrayList<>();
        for (Job<T, R> job : jobs) {
            if (condition.test(job)) {
                job.fail(failure);
            } else {
                others.add(job);
            }
        }
        return others;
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
