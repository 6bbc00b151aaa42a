package dev.hotcart.common;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;

/**
 * Bounds the waits for all batches with one sweep. A timeout of its own would make each request wake the JDK's timer thread,
 * which was an eighth of the work of a refusal.
 */
final class JobTimeouts {
    private static final long SWEEP_EVERY_MILLIS = 50;
    private static final Set<Job<?, ?>> waiting = ConcurrentHashMap.newKeySet();

    static {
        var _ = Executors.newSingleThreadScheduledExecutor(
                        Thread.ofPlatform().name("job-timeouts").daemon().factory())
                .scheduleWithFixedDelay(JobTimeouts::failOverdue, 0, SWEEP_EVERY_MILLIS, MILLISECONDS);
    }

    private JobTimeouts() {}

    /** Throws what the job failed with, or {@link Unavailable} once its time is up. */
    static <R> R await(Job<?, R> job) {
        waiting.add(job);
        try {
            return job.result.get();
        } catch (ExecutionException e) {
            throw Futures.causeOf(e);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            // Tells the worker to skip it.
            job.result.cancel(false);
            throw Unavailable.overloaded();
        } finally {
            waiting.remove(job);
        }
    }

    private static void failOverdue() {
        waiting.stream().filter(job -> !job.timeLeft().isPositive()).forEach(job -> job.fail(Unavailable.database()));
    }
}
