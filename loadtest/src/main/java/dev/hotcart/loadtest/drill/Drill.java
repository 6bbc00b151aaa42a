package dev.hotcart.loadtest.drill;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.hotcart.infra.RedisTopology;
import dev.hotcart.loadtest.LoadTestException;
import dev.hotcart.loadtest.Positive;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.drill.pressure.MailDrill;
import dev.hotcart.loadtest.drill.pressure.PressureDrills;
import dev.hotcart.loadtest.drill.pressure.PressureKind;
import dev.hotcart.loadtest.drill.rig.Rig;
import dev.hotcart.loadtest.drill.stripe.StripeDrill;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "drill",
        showDefaultValues = true,
        description = "Break a shop of its own while people buy, and check that every promise held.")
public final class Drill implements Callable<Integer> {

    /** For the help text. */
    static final class Names extends ArrayList<String> {
        Names() {
            super(Plan.names());
            addAll(PressureKind.labels());
            add(DrawDrill.NAME);
            add(MailDrill.NAME);
            addAll(new TreeSet<>(StripeDrill.CURRENCIES.keySet()));
        }
    }

    @Parameters(
            paramLabel = "NAME",
            completionCandidates = Names.class,
            description = "All, if none is named: ${COMPLETION-CANDIDATES}.")
    @Nullable
    List<String> names;

    @Option(
            names = "--seed",
            paramLabel = "N",
            split = ",",
            description = "Chooses what buyers do and where faults strike. With several, each drill runs on each.")
    List<Long> seeds = List.of(1L);

    @Option(
            names = "--redis",
            paramLabel = "TOPOLOGY",
            description = "single, sentinel or cluster, for the drills that can run on any.")
    @Nullable
    String redis;

    @Option(
            names = "--faults",
            paramLabel = "N",
            converter = Positive.class,
            description = "How many of the faults a mixed drill draws.")
    int mixedFaults = 4;

    @Option(names = "--rate", paramLabel = "N", converter = Positive.class, description = "New buyers each second.")
    int buyersPerSecond = 32;

    @Override
    public Integer call() {
        List<String> chosen = chosenNames();
        List<Boolean> passed = new ArrayList<>();
        plans(chosen)
                .collect(groupingBy(Plan::redis, TreeMap::new, toList()))
                .forEach((topology, onIt) -> runOn(topology, onIt).forEach(row -> passed.add(row.passed())));
        passed.addAll(PressureDrills.run(
                Stream.of(PressureKind.values())
                        .filter(kind -> chosen.contains(kind.label()))
                        .toList(),
                wantedRedis().orElse(RedisTopology.SINGLE)));
        if (chosen.contains(DrawDrill.NAME)) {
            passed.addAll(DrawDrill.run(seeds, wantedRedis().orElse(RedisTopology.SINGLE)));
        }
        if (chosen.contains(MailDrill.NAME)) {
            passed.add(MailDrill.run(wantedRedis().orElse(RedisTopology.SINGLE)));
        }
        chosen.stream()
                .filter(StripeDrill.CURRENCIES::containsKey)
                .forEach(name -> seeds.forEach(seed ->
                        passed.add(StripeDrill.run(name, seed, wantedRedis().orElse(RedisTopology.SINGLE)))));
        System.out.printf("%n%d of %d drills passed.%n", Collections.frequency(passed, true), passed.size());
        return passed.contains(false) ? ExitCode.SOFTWARE : ExitCode.OK;
    }

    private List<String> chosenNames() {
        List<String> known = new Names();
        List<String> chosen = names == null ? known : names;
        for (String name : chosen) {
            if (!known.contains(name)) {
                throw new LoadTestException(
                        "There is no drill '%s': choose from %s.".formatted(name, String.join(", ", known)));
            }
        }
        return chosen;
    }

    private Stream<Plan> plans(List<String> chosen) {
        return chosen.stream()
                .filter(Plan.names()::contains)
                .flatMap(name -> seeds.stream().map(seed -> Plan.of(name, seed, wantedRedis(), mixedFaults)));
    }

    private Optional<RedisTopology> wantedRedis() {
        return Optional.ofNullable(redis).map(RedisTopology::parse);
    }

    private List<Row> runOn(RedisTopology topology, List<Plan> plans) {
        try (var rig = new Rig(topology)) {
            System.out.printf("%nStarting two instances on %s Redis, in %s%n", topology.label(), rig.home());
            rig.stack().start();
            Admin admin = Admin.logIn(rig.shops().getFirst());
            DrillRun.warmUp(rig, admin, buyersPerSecond);
            System.out.println(Row.HEADING);
            List<Row> rows = new ArrayList<>();
            for (Plan plan : plans) {
                rows.add(new DrillRun(rig, admin, plan, buyersPerSecond).run());
                System.out.println(rows.getLast().format());
            }
            return rows;
        }
    }
}
