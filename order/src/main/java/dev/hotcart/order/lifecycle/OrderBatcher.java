package dev.hotcart.order.lifecycle;

import dev.hotcart.common.capacity.BatchLanes;
import dev.hotcart.common.capacity.Batcher;
import dev.hotcart.common.capacity.Job;
import dev.hotcart.common.capacity.RightOfWay;
import dev.hotcart.common.capacity.RowsLocked;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Batches requests that each concern one stored order. A request is taken for small until its batch has looked, and then
 * moves to the lane that fits it.
 */
public final class OrderBatcher<T, R> implements AutoCloseable {

    private record Sized<T>(T request, long orderId, int lines) {}

    private static final class Larger extends RuntimeException {

        private final int lines;

        Larger(int lines) {
            super(null, null, false, false);
            this.lines = lines;
        }
    }

    private final LineTotals totals;
    private final Consumer<List<Job<Sized<T>, R>>> work;
    private final BatchLanes<Sized<T>, R> lanes;

    /** {@code work} answers a batch in its order, or throws {@link RowsLocked} with order ids. */
    public OrderBatcher(String name, LineTotals totals, RightOfWay rightOfWay, Function<List<T>, List<R>> work) {
        this.totals = totals;
        this.work = Batcher.answering(
                batch -> work.apply(batch.stream().map(Sized::request).toList()));
        this.lanes = new BatchLanes<>(name, Sized::lines, rightOfWay, jobs -> runUnlocked(sendLargerOnesBack(jobs)));
    }

    public R submit(long orderId, T request) {
        try {
            return lanes.submit(new Sized<>(request, orderId, BatchLanes.SMALL), false);
        } catch (Larger order) {
            return lanes.submit(new Sized<>(request, orderId, order.lines), false);
        }
    }

    private List<Job<Sized<T>, R>> sendLargerOnesBack(List<Job<Sized<T>, R>> jobs) {
        Map<Long, Integer> counts =
                totals.counts(jobs.stream().map(job -> job.request().orderId()).toList());
        List<Job<Sized<T>, R>> fitting = new ArrayList<>();
        for (Job<Sized<T>, R> job : jobs) {
            int lines = counts.getOrDefault(job.request().orderId(), 0);
            if (lines > job.request().lines()) {
                job.fail(new Larger(lines));
            } else {
                fitting.add(job);
            }
        }
        return fitting;
    }

    private void runUnlocked(List<Job<Sized<T>, R>> jobs) {
        RowsLocked.workAround(jobs, request -> Set.of(request.orderId()), work);
    }

    @Override
    public void close() {
        lanes.close();
    }
}
