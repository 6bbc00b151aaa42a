package dev.hotcart.common.capacity;

import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** A request that waits in a {@link Batcher} for its outcome. */
final class Job<T, R> {

    final T request;
    final int weight;
    final CompletableFuture<R> result = new CompletableFuture<>();
    private final long givesUpAtNanos =
            System.nanoTime() + Deadline.cap(Batcher.MAX_WAIT).toNanos();

    Job(T request, int weight) {
        this.request = request;
        this.weight = weight;
    }

    /** Until its caller gives up. */
    Duration timeLeft() {
        return Duration.ofNanos(givesUpAtNanos - System.nanoTime());
    }

    void fail(RuntimeException failure) {
        result.completeExceptionally(failure);
    }

    /** @param work returns an outcome for each request, in their order */
    static <T, R> void runAll(List<Job<T, R>> jobs, Function<List<T>, List<R>> work) {
        Iterator<R> outcomes =
                work.apply(jobs.stream().map(job -> job.request).toList()).iterator();
        jobs.forEach(job -> job.result.complete(outcomes.next()));
    }
}
