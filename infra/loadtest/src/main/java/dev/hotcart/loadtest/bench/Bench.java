package dev.hotcart.loadtest.bench;

import dev.hotcart.loadtest.Checks;
import dev.hotcart.loadtest.LoadTestException;
import dev.hotcart.loadtest.PastBuild;
import dev.hotcart.loadtest.Positive;
import dev.hotcart.loadtest.ReplicationFlags;
import dev.hotcart.loadtest.ScratchStack;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(name = "bench", description = "Measure peak rates against their yardsticks, on a stack of its own.")
public final class Bench implements Callable<Integer> {

    @Parameters(
            paramLabel = "ROW",
            converter = RowNames.class,
            completionCandidates = RowNames.class,
            description = "Any of ${COMPLETION-CANDIDATES} (all but the last eight).")
    List<Row> rows = List.copyOf(Row.usual());

    @Option(names = "--rounds", paramLabel = "N", converter = Positive.class, description = "Rounds per row (3).")
    int rounds = 3;

    @Option(names = "--seconds", paramLabel = "N", converter = Positive.class, description = "Length of a round (10).")
    int seconds = 10;

    @Option(
            names = "--warm-up",
            paramLabel = "SECONDS",
            converter = Positive.class,
            description = "The least that a new instance is warmed up (60).")
    int warmUpSeconds = 60;

    @Option(
            names = "--against",
            paramLabel = "COMMIT",
            description = "Also run that commit, in turns, and print each row's ratio to it.")
    @Nullable
    String against;

    @Mixin
    ReplicationFlags replication = new ReplicationFlags();

    @Override
    public Integer call() {
        Wrk.requireInstalled();
        PastBuild past = against == null ? null : PastBuild.of(against);
        try (var stack = Rig.newStack("bench", rows, replication);
                var pastStack = past == null ? null : stackOf(past);
                var rig = new Rig(stack);
                var pastRig = pastStack == null ? null : new Rig(pastStack)) {
            Map<Row, Sample> results = new LinkedHashMap<>();
            Row previous = null;
            for (Row row : rows) {
                boolean isCold = previous == null || row == Row.TWO_INSTANCES || previous == Row.FIRST_SECONDS;
                System.out.printf("%n%s%n", row.label());
                Optional<Workload> pastRound =
                        Optional.ofNullable(pastRig).flatMap(other -> warmedUpIfKnown(row, other, isCold));
                results.put(row, measure(row, warmedUp(row, rig, isCold), pastRound));
                Stream.concat(Stream.of(rig), Stream.ofNullable(pastRig)).forEach(Rig::stopSecondInstance);
                previous = row;
            }
            return report(results).endWithAudit(rig.admin());
        }
    }

    /** It needs servers of its own, as its schema may differ. */
    private ScratchStack stackOf(PastBuild past) {
        ScratchStack scratch = Rig.newStack("bench-against", rows, replication);
        past.pinIn(scratch.stack());
        return scratch;
    }

    private Optional<Workload> warmedUpIfKnown(Row row, Rig pastRig, boolean isCold) {
        System.out.printf("  %s:%n", against);
        try {
            return Optional.of(warmedUp(row, pastRig, isCold));
        } catch (LoadTestException e) {
            System.out.println("  It cannot run this row: " + e.getMessage());
            return Optional.empty();
        } finally {
            System.out.println("  This checkout:");
        }
    }

    private Workload warmedUp(Row row, Rig rig, boolean isCold) {
        Trial trial = row.prepare(rig);
        var warmUp = new WarmUp(seconds, Duration.ofSeconds(warmUpSeconds), rig);
        for (int i = 0; i < trial.warmUps().size(); i++) {
            warmUp.untilSteady(trial.warmUps().get(i), isCold && i == 0);
        }
        return trial.round();
    }

    private Sample measure(Row row, Workload round, Optional<Workload> pastRound) {
        List<Sample> samples = new ArrayList<>();
        while (samples.size() < row.rounds(rounds)) {
            Optional<Sample> past = pastRound.map(workload -> workload.run(seconds));
            past.ifPresent(sample -> System.out.printf("  %s: %s%n", against, sample));
            Sample own = round.run(seconds);
            samples.add(past.map(own::beside).orElse(own));
            System.out.printf("  round %d: %s%n", samples.size(), samples.getLast());
        }
        return Sample.summarize(samples);
    }

    private Checks report(Map<Row, Sample> results) {
        System.out.printf(
                "%nMedians of %d x %d s, on %d cores, with the full JIT%n",
                rounds, seconds, Runtime.getRuntime().availableProcessors());
        var checks = new Checks();
        results.forEach((row, sample) -> {
            System.out.printf("%n%s: %s%n", row.label(), sample);
            row.goals(replication.mysql()).forEach(goal -> checks.expect(goal.isMetBy(sample), goal.describe(sample)));
        });
        System.out.println();
        return checks;
    }

    static final class RowNames implements ITypeConverter<Row>, Iterable<String> {

        @Override
        public Row convert(String name) {
            return Arrays.stream(Row.values())
                    .filter(row -> row.label().equals(name))
                    .findFirst()
                    .orElseThrow(() ->
                            new TypeConversionException("'%s' is none of %s".formatted(name, String.join(", ", this))));
        }

        @Override
        public Iterator<String> iterator() {
            return Arrays.stream(Row.values()).map(Row::label).iterator();
        }
    }
}
