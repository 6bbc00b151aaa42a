package dev.hotcart.common.capacity;

import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hotcart.common.Unavailable;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * Lets concurrent requests share one transaction, so that a hot row is locked and synced once for them all. Large requests,
 * and those whose rows someone keeps locked, get queues of their own, where they hold up no one who could be served.
 */
public final class GroupCommit<T, R> {

    /** The greatest weight of a small request. Weights count an order's lines. */
    public static final int SMALL = 10;

    private static final int MEDIUM = 200;
    private static final int WEIGHT_PER_BATCH = 2_000;
    private static final int MAX_REMEMBERED_ROWS = 10_000;

    /** A full queue would otherwise always work for the caller who is just about to give up. */
    private static final Duration TIME_FOR_A_LARGE_BATCH = Duration.ofMillis(1_500);

    private static final Duration TIME_FOR_ANOTHER_TRY = Duration.ofSeconds(1);

    private final Set<Object> lockedLately = Collections.newSetFromMap(Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMinutes(1))
            .maximumSize(MAX_REMEMBERED_ROWS)
            .<Object, Boolean>build()
            .asMap());

    private final Function<List<T>, List<R>> work;
    private final ToIntFunction<T> weightOf;
    private final Function<T, Set<?>> rowsOf;
    private final Batcher<T, R> small;
    private final Batcher<T, R> medium;
    private final Batcher<T, R> large;
    private final Batcher<T, R> locked;

    GroupCommit(
            String name,
            Function<List<T>, List<R>> work,
            ToIntFunction<T> weightOf,
            Function<T, Set<?>> rowsOf,
            Rush rush) {
        this.work = work;
        this.weightOf = weightOf;
        this.rowsOf = rowsOf;
        this.small = queue(name, this::run);
        this.medium = queue(name + "-medium", jobs -> rush.giveWay(() -> runIfInTime(jobs)));
        this.large = queue(name + "-large", jobs -> rush.giveWay(() -> runIfInTime(jobs)));
        // While it waits for a coupon, it holds stock rows that others want.
        this.locked = queue(name + "-locked", jobs -> rush.giveWay(() -> run(jobs)));
    }

    /** Waits until a worker has run the request in a batch, and returns its outcome. */
    public R submit(T request) {
        int weight = weightOf.applyAsInt(request);
        if (weight <= SMALL && !needsAnyOf(lockedLately, request)) {
            try {
                return small.submit(request, weight);
            } catch (RowsLocked _) {
                // It goes on below.
            }
        }
        Admitted.stepAsideIfAny(true);
        Batcher<T, R> apart = weight <= SMALL ? locked : weight <= MEDIUM ? medium : large;
        R outcome = Deadline.in(Deadline.cap(Batcher.MAX_WAIT)).call(() -> retryWhileLocked(request, weight, apart));
        rowsOf.apply(request).forEach(lockedLately::remove);
        return outcome;
    }

    void close() {
        List.of(small, medium, large, locked).forEach(Batcher::close);
    }

    /** Each try waits for the rows, so there is no pause. It stops early enough to know that nothing was changed. */
    private R retryWhileLocked(T request, int weight, Batcher<T, R> queue) {
        while (true) {
            try {
                return queue.submit(request, weight);
            } catch (RowsLocked e) {
                if (Deadline.cap(TIME_FOR_ANOTHER_TRY).compareTo(TIME_FOR_ANOTHER_TRY) < 0) {
                    throw e;
                }
            }
        }
    }

    private void runIfInTime(List<Job<T, R>> jobs) {
        run(failWhere(jobs, job -> job.timeLeft().compareTo(TIME_FOR_A_LARGE_BATCH) < 0, Unavailable.overloaded()));
    }

    /** Runs them together, and again without those that turn out to need a locked row. */
    private void run(List<Job<T, R>> jobs) {
        if (jobs.isEmpty()) {
            return;
        }
        try {
            Job.runAll(jobs, work);
        } catch (RowsLocked rows) {
            lockedLately.addAll(rows.keys());
            List<Job<T, R>> others = failWhere(jobs, job -> needsAnyOf(rows.keys(), job.request), rows);
            if (others.size() == jobs.size()) {
                throw rows;
            }
            run(others);
        }
    }

    private boolean needsAnyOf(Set<?> rows, T request) {
        return !rows.isEmpty() && rowsOf.apply(request).stream().anyMatch(rows::contains);
    }

    /** Returns the other jobs. */
    private List<Job<T, R>> failWhere(List<Job<T, R>> jobs, Predicate<Job<T, R>> condition, RuntimeException failure) {
        jobs.stream().filter(condition).forEach(job -> job.fail(failure));
        return jobs.stream().filter(job -> !job.result.isDone()).toList();
    }

    private static <T, R> Batcher<T, R> queue(String name, Consumer<List<Job<T, R>>> handler) {
        return new Batcher<>(name, 1, Batcher.QUEUE_LENGTH, WEIGHT_PER_BATCH, handler);
    }
}
