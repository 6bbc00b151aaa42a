package dev.hotcart.order.placement;

import dev.hotcart.common.capacity.BatchLanes;
import dev.hotcart.common.capacity.Job;
import dev.hotcart.common.capacity.RightOfWay;
import dev.hotcart.common.capacity.RowsLocked;
import dev.hotcart.common.capacity.Rush;
import dev.hotcart.inventory.Holds;
import dev.hotcart.inventory.StockGate;
import dev.hotcart.inventory.StockSnapshot;
import dev.hotcart.inventory.Verdict;
import dev.hotcart.order.closing.Deadlines;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;

/** Takes one batch through the gate, the commit and the settling. */
@Component
class BatchRunner {

    private final StockGate gate;
    private final BatchCommitter committer;
    private final PlacedOrders placed;
    private final Deadlines deadlines;
    private final RightOfWay rightOfWay;
    private final Rush rush;
    private final MeterRegistry meters;
    private final DistributionSummary batchSizes;
    private final Map<String, Counter> outcomes = new ConcurrentHashMap<>();

    BatchRunner(
            StockGate gate,
            BatchCommitter committer,
            PlacedOrders placed,
            Deadlines deadlines,
            RightOfWay rightOfWay,
            Rush rush,
            MeterRegistry meters) {
        this.gate = gate;
        this.committer = committer;
        this.placed = placed;
        this.deadlines = deadlines;
        this.rightOfWay = rightOfWay;
        this.rush = rush;
        this.meters = meters;
        this.batchSizes = meters.summary("hotcart.checkout.batch.size");
    }

    void run(List<Job<OrderRequest, Outcome>> batch) {
        batchSizes.record(batch.size());
        rush.count(batch.size());
        if (batch.getFirst().request().quantities().size() > BatchLanes.SMALL) {
            // The gate would cost such orders more than the transaction that it might save.
            commit(batch);
            return;
        }
        rightOfWay.claim(() -> {
            List<Job<OrderRequest, Outcome>> busy = runOnce(batch, false);
            if (!busy.isEmpty()) {
                runOnce(busy, true);
            }
        });
    }

    /** It passes the gate by, which may put a later request first. */
    List<Outcome> runInOrder(List<OrderRequest> requests) {
        List<Outcome> answers = new ArrayList<>();
        rightOfWay.claim(() -> {
            BatchCommitter.Result result = committer.commit(requests);
            deadlines.watch(result.orders());
            answers.addAll(result.outcomes());
        });
        answers.forEach(this::count);
        return answers;
    }

    /** Answers the jobs that found their units held by others. On the last try, those go to MySQL anyway. */
    private List<Job<OrderRequest, Outcome>> runOnce(List<Job<OrderRequest, Outcome>> batch, boolean lastTry) {
        Holds holds =
                gate.hold(batch.stream().map(job -> job.request().quantities()).toList());
        List<Job<OrderRequest, Outcome>> passed = new ArrayList<>();
        List<Job<OrderRequest, Outcome>> busy = new ArrayList<>();
        Map<Job<OrderRequest, Outcome>, Outcome> refused = new LinkedHashMap<>();
        for (int i = 0; i < batch.size(); i++) {
            switch (holds.verdicts().get(i)) {
                case Verdict.Pass _ -> passed.add(batch.get(i));
                case Verdict.Busy _ -> (lastTry ? passed : busy).add(batch.get(i));
                case Verdict.SoldOut(List<String> skus) -> refused.put(batch.get(i), Outcome.Refused.soldOut(skus));
            }
        }
        List<StockSnapshot> snapshots = List.of();
        try {
            refuseUnlessRepeated(refused);
            snapshots = commit(passed);
        } finally {
            gate.settle(holds, snapshots);
        }
        return busy;
    }

    /** A retry must get its order even though that order took the last unit. */
    private void refuseUnlessRepeated(Map<Job<OrderRequest, Outcome>, Outcome> refused) {
        EarlierOrders earlier =
                placed.before(refused.keySet().stream().map(Job::request).toList());
        refused.forEach(
                (job, refusal) -> answer(job, earlier.outcomeFor(job.request()).orElse(refusal)));
    }

    /** Answers the stock that the commit left. A job that needs a locked row goes back to its caller, to queue apart. */
    private List<StockSnapshot> commit(List<Job<OrderRequest, Outcome>> jobs) {
        List<StockSnapshot> stock = new ArrayList<>();
        RowsLocked.workAround(jobs, OrderRequest::rowKeys, unlocked -> {
            BatchCommitter.Result result = committer.commitWithin(
                    Collections.max(unlocked.stream().map(Job::timeLeft).toList()),
                    unlocked.stream().map(Job::request).toList());
            for (int i = 0; i < unlocked.size(); i++) {
                answer(unlocked.get(i), result.outcomes().get(i));
            }
            deadlines.watch(result.orders());
            stock.addAll(result.stock());
        });
        return stock;
    }

    private void answer(Job<OrderRequest, Outcome> job, Outcome outcome) {
        job.answer(outcome);
        count(outcome);
    }

    private void count(Outcome outcome) {
        outcomes.computeIfAbsent(
                        outcome.label(), label -> meters.counter("hotcart.checkout.requests", "outcome", label))
                .increment();
    }
}
