package dev.hotcart.loadtest.drill;

import static java.util.stream.Collectors.toCollection;

import dev.hotcart.infra.RedisTopology;
import dev.hotcart.loadtest.drill.fault.FaultKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** One drill to run: the same name and seed give the same faults and the same buyers. */
record Plan(String name, long seed, RedisTopology redis, List<FaultKind> faults) {

    static final String MIXED = "mixed";

    static List<String> names() {
        return Stream.concat(Arrays.stream(FaultKind.values()).map(FaultKind::label), Stream.of(MIXED))
                .toList();
    }

    static Plan of(String name, long seed, Optional<RedisTopology> wanted, int mixedFaults) {
        if (name.equals(MIXED)) {
            // Any three seeds in a row cover the three topologies.
            RedisTopology[] topologies = RedisTopology.values();
            return mixed(seed, wanted.orElse(topologies[Math.floorMod(seed - 1, topologies.length)]), mixedFaults);
        }
        FaultKind fault = Arrays.stream(FaultKind.values())
                .filter(kind -> kind.label().equals(name))
                .findFirst()
                .orElseThrow();
        return new Plan(name, seed, fault.needs().or(() -> wanted).orElse(RedisTopology.SINGLE), List.of(fault));
    }

    private static Plan mixed(long seed, RedisTopology redis, int count) {
        List<FaultKind> faults = Arrays.stream(FaultKind.values())
                .filter(kind -> kind.isDrawnByMixed() && kind.needs().orElse(redis) == redis)
                .collect(toCollection(ArrayList::new));
        Collections.shuffle(faults, new SplittableRandom(seed));
        return new Plan(MIXED, seed, redis, faults.stream().limit(count).toList());
    }
}
