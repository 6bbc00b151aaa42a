package dev.hotcart.console;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import dev.hotcart.outbox.Outbox;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.MeterRegistry;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Clock;
import java.util.Map;
import java.util.UUID;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Operations")
class PulseController {

    private final String instance = UUID.randomUUID().toString();
    private final MeterRegistry meters;
    private final Outbox outbox;
    private final Clock clock;

    PulseController(MeterRegistry meters, Outbox outbox, Clock clock) {
        this.meters = meters;
        this.outbox = outbox;
        this.clock = clock;
    }

    @Operation(summary = "Show the running totals of the instance that answers")
    @GetMapping("/admin/pulse")
    Pulse getPulse() {
        Map<String, Long> outcomes = totalsByTag("hotcart.checkout.requests", "outcome");
        long orders = outcomes.getOrDefault("placed", 0L);
        long repeats = outcomes.getOrDefault("repeated", 0L);
        long answers = outcomes.values().stream().mapToLong(Long::longValue).sum();
        DistributionSummary batchSizes =
                meters.get("hotcart.checkout.batch.size").summary();
        return new Pulse(
                instance,
                clock.instant(),
                orders,
                answers - orders - repeats,
                batchSizes.count(),
                (long) batchSizes.totalAmount(),
                totalsByTag("hotcart.cache.reads", "level"),
                outbox.backlog());
    }

    private Map<String, Long> totalsByTag(String name, String tag) {
        return meters.find(name).counters().stream()
                .collect(groupingBy(
                        counter -> requireNonNull(counter.getId().getTag(tag)),
                        summingLong((Counter counter) -> (long) counter.count())));
    }
}
