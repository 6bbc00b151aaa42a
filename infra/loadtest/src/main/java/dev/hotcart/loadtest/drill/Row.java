package dev.hotcart.loadtest.drill;

import static java.util.Comparator.naturalOrder;
import static java.util.stream.Collectors.joining;

import dev.hotcart.loadtest.drill.check.Evidence;
import dev.hotcart.loadtest.drill.check.Thresholds;
import dev.hotcart.loadtest.drill.check.Verdict;
import dev.hotcart.loadtest.drill.fault.FaultKind;
import dev.hotcart.loadtest.drill.history.Call;
import dev.hotcart.loadtest.drill.history.Outage;
import dev.hotcart.loadtest.drill.history.Request;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The result of one drill, or of one of its rounds, as it is printed.
 *
 * @param sent how many requests were sent during its faults, of which {@code served} got a real answer
 * @param failovers how long orders paused at each change of primary
 */
record Row(
        Plan plan,
        long acknowledged,
        Map<Verdict.Loss, Long> losses,
        long sent,
        long served,
        Duration recovery,
        List<Duration> failovers,
        List<String> failures) {

    static final String HEADING =
            "Drill                Seed  Acknowledged  Lost  Duplicated  Oversold  Stranded  Served  Recovery";

    private static final int FAILURES_SHOWN = 12;

    static Row of(Plan plan, Evidence evidence, List<String> shortfalls) {
        Verdict verdict = Verdict.on(evidence);
        List<Outage> outages = evidence.timeline().outages();
        List<Call<Request>> duringFaults = evidence.history()
                .of(Request.class)
                .filter(call -> outages.stream()
                        .anyMatch(outage -> call.wasSentBetween(outage.startedAt(), outage.healingAt())))
                .toList();
        return new Row(
                plan,
                evidence.history()
                        .acknowledged(Request.Purchase.class)
                        .map(call -> call.text("id"))
                        .distinct()
                        .count(),
                countEach(verdict::count),
                duringFaults.size(),
                duringFaults.stream().filter(Call::wasServed).count(),
                outages.stream().map(Outage::recovery).max(naturalOrder()).orElseThrow(),
                IntStream.range(0, outages.size())
                        .filter(index -> plan.faults()
                                        .get(index)
                                        .thresholdsOn(plan.setup().topology())
                                == Thresholds.FAILOVER)
                        .mapToObj(index -> outages.get(index).length())
                        .toList(),
                Stream.concat(shortfalls.stream(), verdict.violations().stream())
                        .toList());
    }

    static Row total(Plan plan, List<Row> rounds) {
        return new Row(
                plan,
                rounds.stream().mapToLong(Row::acknowledged).sum(),
                countEach(loss -> rounds.stream()
                        .mapToLong(round -> round.losses.getOrDefault(loss, 0L))
                        .sum()),
                rounds.stream().mapToLong(Row::sent).sum(),
                rounds.stream().mapToLong(Row::served).sum(),
                rounds.stream().map(Row::recovery).max(naturalOrder()).orElseThrow(),
                rounds.stream().flatMap(round -> round.failovers.stream()).toList(),
                rounds.stream().flatMap(round -> round.failures.stream()).toList());
    }

    boolean passed() {
        return failures.isEmpty();
    }

    String format() {
        List<Object> cells = new ArrayList<>(List.of(plan.name(), plan.seed(), acknowledged));
        cells.addAll(losses.values());
        cells.addAll(List.of(100.0 * served / Math.max(1, sent), seconds(recovery), passed() ? "ok" : "FAILED"));
        String row = String.format(
                Locale.ROOT, "%-20s %4d  %,12d  %4d  %10d  %8d  %8d  %6.2f%%  %5.1f s  %s", cells.toArray());
        List<String> lines = new ArrayList<>(List.of(row));
        if (plan.name().equals(Plan.MIXED) && plan.rounds().size() == 1) {
            lines.add(plan.faults().stream().map(FaultKind::label).collect(joining(", ")));
        }
        if (!failovers.isEmpty()) {
            List<Double> pauses = failovers.stream().sorted().map(Row::seconds).toList();
            lines.add(String.format(
                    Locale.ROOT,
                    "Changes of primary: %d. Orders resumed after %.1f to %.1f s, median %.1f s",
                    pauses.size(),
                    pauses.getFirst(),
                    pauses.getLast(),
                    pauses.get(pauses.size() / 2)));
        }
        failures.stream().limit(FAILURES_SHOWN).forEach(lines::add);
        if (failures.size() > FAILURES_SHOWN) {
            lines.add("and %,d more".formatted(failures.size() - FAILURES_SHOWN));
        }
        return String.join("\n    ", lines);
    }

    private static Map<Verdict.Loss, Long> countEach(ToLongFunction<Verdict.Loss> count) {
        Map<Verdict.Loss, Long> losses = new EnumMap<>(Verdict.Loss.class);
        Arrays.stream(Verdict.Loss.values()).forEach(loss -> losses.put(loss, count.applyAsLong(loss)));
        return losses;
    }

    private static double seconds(Duration time) {
        return time.toMillis() / 1000.0;
    }
}
