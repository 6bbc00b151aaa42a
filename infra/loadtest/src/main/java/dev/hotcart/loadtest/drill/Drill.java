package dev.hotcart.loadtest.drill;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.hotcart.infra.RedisTopology;
import dev.hotcart.loadtest.LoadTestException;
import dev.hotcart.loadtest.Positive;
import dev.hotcart.loadtest.ReplicationFlags;
import dev.hotcart.loadtest.Topology;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.drill.aftersale.AfterSaleDrill;
import dev.hotcart.loadtest.drill.pressure.MailDrill;
import dev.hotcart.loadtest.drill.pressure.PressureDrills;
import dev.hotcart.loadtest.drill.pressure.PressureKind;
import dev.hotcart.loadtest.drill.rig.Rig;
import dev.hotcart.loadtest.drill.rig.Setup;
import dev.hotcart.loadtest.drill.rig.SmallDisk;
import dev.hotcart.loadtest.drill.stripe.StripeDrill;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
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
            add(AfterSaleDrill.NAME);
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

    @Mixin
    ReplicationFlags replication = new ReplicationFlags();

    @Option(
            names = "--faults",
            paramLabel = "N",
            converter = Positive.class,
            description = "How many faults a mixed drill draws.")
    int mixedFaults = 4;

    @Option(
            names = "--times",
            paramLabel = "N",
            converter = Positive.class,
            description = "How often a drill of one fault strikes.")
    int times = 1;

    @Option(names = "--rate", paramLabel = "N", converter = Positive.class, description = "New buyers each second.")
    int buyersPerSecond = 32;

    @Override
    public Integer call() {
        List<String> chosen = chosenNames();
        List<Boolean> passed = new ArrayList<>();
        Topology wanted = topologyOr(RedisTopology.SINGLE);
        plans(chosen)
                .collect(groupingBy(Plan::setup, LinkedHashMap::new, toList()))
                .forEach((setup, onIt) -> passed.addAll(runOn(setup, onIt)));
        passed.addAll(PressureDrills.run(
                Stream.of(PressureKind.values())
                        .filter(kind -> chosen.contains(kind.label()))
                        .toList(),
                wanted));
        if (chosen.contains(DrawDrill.NAME)) {
            passed.addAll(DrawDrill.run(seeds, wanted));
        }
        if (chosen.contains(MailDrill.NAME)) {
            passed.add(MailDrill.run(wanted));
        }
        if (chosen.contains(AfterSaleDrill.NAME)) {
            passed.add(AfterSaleDrill.run(wanted));
        }
        chosen.stream()
                .filter(StripeDrill.CURRENCIES::containsKey)
                .forEach(name -> seeds.forEach(seed -> passed.add(StripeDrill.run(name, seed, wanted))));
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
                .flatMap(name -> seeds.stream().map(seed -> plan(name, seed)));
    }

    private Plan plan(String name, long seed) {
        // Any three seeds in a row cover the three topologies.
        List<RedisTopology> all = List.of(RedisTopology.values());
        RedisTopology ofSeed = all.get(Math.floorMod(seed - 1, all.size()));
        return name.equals(Plan.MIXED)
                ? Plan.mixed(seed, topologyOr(ofSeed), mixedFaults)
                : Plan.repeating(name, seed, topologyOr(RedisTopology.SINGLE), times);
    }

    private Topology topologyOr(RedisTopology usual) {
        return replication.with(redis == null ? usual : RedisTopology.parse(redis));
    }

    private List<Boolean> runOn(Setup setup, List<Plan> plans) {
        if (setup.start() == Setup.Start.SMALL_DISK && !SmallDisk.canBeMounted()) {
            System.out.printf("%ndisk-full is skipped: it needs the right to mount a tmpfs.%n");
            return List.of();
        }
        try (var rig = new Rig(setup)) {
            rig.start();
            Admin admin = Admin.logIn(rig.shops().getFirst());
            DrillRun.warmUp(rig, admin, buyersPerSecond);
            System.out.println(Row.HEADING);
            return plans.stream().map(plan -> run(plan, rig, admin).passed()).toList();
        }
    }

    private Row run(Plan plan, Rig rig, Admin admin) {
        List<Row> rounds = new ArrayList<>();
        for (Plan round : plan.rounds()) {
            rounds.add(new DrillRun(rig, admin, round, rounds.size(), buyersPerSecond).run());
            System.out.println(rounds.getLast().format());
        }
        Row total = Row.total(plan, rounds);
        if (rounds.size() > 1) {
            System.out.printf("All %d faults:%n%s%n", plan.faults().size(), total.format());
        }
        return total;
    }
}
