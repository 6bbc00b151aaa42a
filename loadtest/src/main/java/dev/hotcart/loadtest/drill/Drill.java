package dev.hotcart.loadtest.drill;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.hotcart.infra.RedisTopology;
import dev.hotcart.loadtest.LoadTestException;
import dev.hotcart.loadtest.Positive;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.drill.rig.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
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
        Map<RedisTopology, List<Plan>> plans = plans().collect(groupingBy(Plan::redis, TreeMap::new, toList()));
        List<Row> rows = new ArrayList<>();
        plans.forEach((topology, onIt) -> rows.addAll(runOn(topology, onIt)));
        long passed = rows.stream().filter(Row::passed).count();
        System.out.printf("%n%d of %d drills passed.%n", passed, rows.size());
        return passed == rows.size() ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private Stream<Plan> plans() {
        List<String> chosen = names == null ? Plan.names() : names;
        for (String name : chosen) {
            if (!Plan.names().contains(name)) {
                throw new LoadTestException(
                        "There is no drill '%s': choose from %s.".formatted(name, String.join(", ", Plan.names())));
            }
        }

        Optional<RedisTopology> wanted = Optional.ofNullable(redis).map(RedisTopology::parse);
        return chosen.stream().flatMap(name -> seeds.stream().map(seed -> Plan.of(name, seed, wanted, mixedFaults)));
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
