package dev.hotcart.loadtest.drill;

import static java.util.Objects.requireNonNull;

import dev.hotcart.infra.ServerProcess;
import dev.hotcart.loadtest.Topology;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.drill.rig.Rig;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;

/** P13: in mid-draw, the instance that places the orders is killed and Redis is emptied. The same people must win, once. */
final class DrawDrill {
    static final String NAME = "draw";

    private static final String HEADING =
            "Drill                Seed  Entries  Orders before the kill  In the end  Recovery";
    private static final int SIZES = 6;
    private static final int PAIRS_OF_EACH = 100;
    private static final int PEOPLE = 2_400;

    private final Rig rig;
    private final Admin admin;
    private final long seed;

    private DrawDrill(Rig rig, Admin admin, long seed) {
        this.rig = rig;
        this.admin = admin;
        this.seed = seed;
    }

    /** Prints a row for each seed, and returns whether it passed. */
    static List<Boolean> run(List<Long> seeds, Topology topology) {
        try (var rig = new Rig("drill-draw", topology, Duration.ofHours(1), Map.of())) {
            rig.start();
            Admin admin = Admin.logIn(rig.shops().getFirst());
            System.out.println(HEADING);
            return seeds.stream()
                    .map(seed -> new DrawDrill(rig, admin, seed).run())
                    .toList();
        }
    }

    private boolean run() {
        var raffle = new Raffle(rig, admin, SIZES, PAIRS_OF_EACH, PAIRS_OF_EACH, PEOPLE);
        raffle.startIn(Duration.ofSeconds(2));
        ServerProcess victim = killInMidDraw();
        Instant killedAt = Instant.now();
        int ordersBefore = raffle.orderCount();
        raffle.awaitOrders();
        Duration recovery = Duration.between(killedAt, Instant.now());
        // It must not go on from where it was.
        victim.start();

        int orders = raffle.orderCount();
        List<String> failures = new ArrayList<>(admin.audit().violations());
        failures.addAll(raffle.failures());
        if (ordersBefore == 0 || ordersBefore == orders) {
            failures.add("The kill did not come in mid-draw");
        }
        System.out.printf(
                Locale.ROOT,
                "%-20s %4d  %,7d  %,22d  %,10d  %6.1f s  %s%n",
                NAME,
                seed,
                PEOPLE,
                ordersBefore,
                orders,
                recovery.toMillis() / 1000.0,
                failures.isEmpty() ? "ok" : "FAILED");
        failures.forEach(failure -> System.out.println("    " + failure));
        return failures.isEmpty();
    }

    /** The seed picks the batch, and whether the instance dies before its COMMIT is sent or with that on its way. */
    private ServerProcess killInMidDraw() {
        var random = new SplittableRandom(seed);
        int batchesBefore = random.nextInt(1, SIZES - 1);
        boolean atCommit = random.nextBoolean();
        var committed = new AtomicInteger();
        var victim = new AtomicReference<ServerProcess>(rig.instance(0));
        rig.mysqlTap()
                .atNext(
                        next -> {
                            boolean isTime =
                                    next.midBatch() && committed.get() >= batchesBefore && next.isCommit() == atCommit;
                            committed.addAndGet(next.midBatch() && next.isCommit() ? 1 : 0);
                            rig.stack().instances().stream()
                                    .filter(next::isMidBatchOn)
                                    .forEach(victim::set);
                            return isTime;
                        },
                        () -> {
                            requireNonNull(victim.get()).kill();
                            rig.redisMasters().forEach(master -> master.run("FLUSHALL"));
                        });
        return requireNonNull(victim.get());
    }
}
