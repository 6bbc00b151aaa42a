package dev.hotcart.loadtest.drill;

import static java.util.stream.Collectors.toCollection;

import dev.hotcart.loadtest.Topology;
import dev.hotcart.loadtest.drill.fault.FaultKind;
import dev.hotcart.loadtest.drill.rig.Setup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** One drill to run: the same name and seed give the same faults and the same buyers. */
record Plan(String name, long seed, Setup setup, List<FaultKind> faults) {
    static final String MIXED = "mixed";

    /** The checker's work grows with the square of a history's length. */
    private static final int FAULTS_PER_ROUND = 10;

    static List<String> names() {
        return Stream.concat(Arrays.stream(FaultKind.values()).map(FaultKind::label), Stream.of(MIXED))
                .toList();
    }

    static Plan repeating(String name, long seed, Topology wanted, int times) {
        FaultKind fault = Arrays.stream(FaultKind.values())
                .filter(kind -> kind.label().equals(name))
                .findFirst()
                .orElseThrow();
        return new Plan(name, seed, fault.setupNear(wanted), Collections.nCopies(times, fault));
    }

    /** No kind comes again until all have come. */
    static Plan mixed(long seed, Topology topology, int count) {
        List<FaultKind> kinds = Arrays.stream(FaultKind.values())
                .filter(kind -> kind.isDrawnOn(topology))
                .collect(toCollection(ArrayList::new));
        var random = new SplittableRandom(seed);
        List<FaultKind> faults = new ArrayList<>();
        while (faults.size() < count) {
            Collections.shuffle(kinds, random);
            faults.addAll(kinds);
        }
        return new Plan(MIXED, seed, new Setup(topology, Setup.Start.USUAL), List.copyOf(faults.subList(0, count)));
    }

    /** They follow each other on one stack, each with products and a verdict of its own. */
    List<Plan> rounds() {
        return faults.stream()
                .gather(Gatherers.windowFixed(FAULTS_PER_ROUND))
                .map(round -> new Plan(name, seed, setup, round))
                .toList();
    }
}
