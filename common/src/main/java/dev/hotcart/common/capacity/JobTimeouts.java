package dev.hotcart.common.capacity;

import dev.hotcart.common.Unavailable;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;

/**
 * Bounds the waits for all batches with one sweep. A timeout of its own would make each request wake the JDK's timer thread,
 * which was an eighth of the work of a refusal.
 */
final class JobTimeouts {
    private static final Pace pace = new Pace(Duration.ofMillis(50), Duration.ofMinutes(1));
    private static final Set<Job<?, ?>> waiting = ConcurrentHashMap.newKeySet();

    static {
        new Chore("job-timeouts", pace, JobTimeouts::failOverdue).start();
    }

    private JobTimeouts() {}

    /** Throws what the job failed with, or {@link Unavailable} once its time is up. */
    static <R> R await(Job<?, R> job) {
        waiting.add(job);
        pace.wake();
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
        if (!waiting.isEmpty()) {
            pace.wake();
        }
        waiting.stream().filter(job -> !job.timeLeft().isPositive()).forEach(job -> job.fail(Unavailable.database()));
    }
}
