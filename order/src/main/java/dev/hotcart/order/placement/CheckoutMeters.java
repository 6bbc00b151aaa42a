package dev.hotcart.order.placement;

import dev.hotcart.common.capacity.Rush;
import dev.hotcart.common.monitoring.Traces;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** Counts and traces checkout's batches, and has the rest of the shop make way for them. */
@Component
class CheckoutMeters {

    private final Map<String, Counter> byOutcome = new ConcurrentHashMap<>();
    private final MeterRegistry meters;
    private final DistributionSummary batchSizes;
    private final Traces traces;
    private final Rush rush;

    CheckoutMeters(MeterRegistry meters, Traces traces, Rush rush) {
        this.meters = meters;
        this.batchSizes = meters.summary("hotcart.checkout.batch.size");
        this.traces = traces;
        this.rush = rush;
    }

    Function<List<OrderRequest>, List<Outcome>> watching(Function<List<OrderRequest>, List<Outcome>> work) {
        return batch -> {
            batchSizes.record(batch.size());
            List<Outcome> outcomes = traces.spanEach(
                    "checkout batch",
                    batch,
                    OrderRequest::traceParent,
                    () -> rush.serve(batch.size(), () -> work.apply(batch)));
            outcomes.stream()
                    .filter(outcome -> !(outcome instanceof Outcome.TryAgain))
                    .forEach(this::count);
            return outcomes;
        };
    }

    private void count(Outcome outcome) {
        byOutcome
                .computeIfAbsent(
                        outcome.label(), label -> meters.counter("hotcart.checkout.requests", "outcome", label))
                .increment();
    }
}
