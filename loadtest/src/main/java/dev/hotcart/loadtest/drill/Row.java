package dev.hotcart.loadtest.drill;

import static java.util.Comparator.naturalOrder;
import static java.util.stream.Collectors.joining;

import dev.hotcart.loadtest.drill.check.Evidence;
import dev.hotcart.loadtest.drill.check.Verdict;
import dev.hotcart.loadtest.drill.fault.FaultKind;
import dev.hotcart.loadtest.drill.history.Outage;
import dev.hotcart.loadtest.drill.history.Request;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The result of one drill, as it is printed. */
record Row(Plan plan, long acknowledged, List<Long> losses, double served, Duration recovery, List<String> failures) {

    static final String HEADING =
            "Drill                Seed  Acknowledged  Lost  Duplicated  Oversold  Stranded  Served  Recovery";

    private static final int FAILURES_SHOWN = 12;

    static Row of(Plan plan, Evidence evidence, List<String> shortfalls) {
        Verdict verdict = Verdict.on(evidence);
        List<Outage> outages = evidence.timeline().outages();
        return new Row(
                plan,
                evidence.history()
                        .acknowledged(Request.Purchase.class)
                        .map(call -> call.text("id"))
                        .distinct()
                        .count(),
                Arrays.stream(Verdict.Loss.values()).map(verdict::count).toList(),
                evidence.history()
                        .of(Request.class)
                        .filter(call -> outages.stream()
                                .anyMatch(outage -> call.wasSentBetween(outage.startedAt(), outage.healingAt())))
                        .mapToInt(call -> call.wasServed() ? 1 : 0)
                        .average()
                        .orElse(0),
                outages.stream().map(Outage::recovery).max(naturalOrder()).orElseThrow(),
                Stream.concat(shortfalls.stream(), verdict.violations().stream())
                        .toList());
    }

    boolean passed() {
        return failures.isEmpty();
    }

    String format() {
        List<Object> cells = new ArrayList<>(List.of(plan.name(), plan.seed(), acknowledged));
        cells.addAll(losses);
        cells.addAll(List.of(100 * served, recovery.toMillis() / 1000.0, passed() ? "ok" : "FAILED"));
        String row = String.format(
                Locale.ROOT, "%-20s %4d  %,12d  %4d  %10d  %8d  %8d  %5.1f%%  %6.1f s  %s", cells.toArray());
        List<String> lines = new ArrayList<>(List.of(row));
        if (plan.name().equals(Plan.MIXED)) {
            lines.add(plan.faults().stream().map(FaultKind::label).collect(joining(", ")));
        }
        failures.stream().limit(FAILURES_SHOWN).forEach(lines::add);
        if (failures.size() > FAILURES_SHOWN) {
            lines.add("and %,d more".formatted(failures.size() - FAILURES_SHOWN));
        }
        return String.join("\n    ", lines);
    }
}
