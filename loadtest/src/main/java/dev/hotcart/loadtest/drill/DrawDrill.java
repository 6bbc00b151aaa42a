package dev.hotcart.loadtest.drill;

import static java.util.Objects.requireNonNull;

import dev.hotcart.infra.RedisTopology;
import dev.hotcart.infra.ServerProcess;
import dev.hotcart.loadtest.Concurrently;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.api.ShoeDraw;
import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.rig.MysqlProxy;
import dev.hotcart.loadtest.drill.rig.Rig;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** P13: in mid-draw, the instance that places the orders is killed and Redis is emptied. The same people must win, once. */
final class DrawDrill {
    static final String NAME = "draw";

    private record Entrant(String entryId, String customerId, String sku) {}

    private static final String HEADING =
            "Drill                Seed  Entries  Orders before the kill  In the end  Wrong  Doubled  Recovery";
    private static final int SIZES = 6;
    private static final int PAIRS_OF_EACH = 100;
    private static final int PEOPLE = 2_400;
    private static final int THREADS = 32;

    private final Rig rig;
    private final Admin admin;
    private final long seed;
    private final String prefix = "DRAW-" + UUID.randomUUID().toString().substring(0, 8);

    private DrawDrill(Rig rig, Admin admin, long seed) {
        this.rig = rig;
        this.admin = admin;
        this.seed = seed;
    }

    /** Prints a row for each seed, and answers whether it passed. */
    static List<Boolean> run(List<Long> seeds, RedisTopology redis) {
        try (var rig = new Rig("drill-draw", redis, Duration.ofHours(1))) {
            System.out.printf("%nStarting two instances on %s Redis, in %s%n", redis.label(), rig.home());
            rig.stack().start();
            Admin admin = Admin.logIn(rig.shops().getFirst());
            System.out.println(HEADING);
            return seeds.stream()
                    .map(seed -> new DrawDrill(rig, admin, seed).run())
                    .toList();
        }
    }

    private boolean run() {
        List<String> skus = IntStream.range(0, SIZES)
                .mapToObj(size -> prefix + size + MysqlProxy.HOT_SUFFIX)
                .toList();
        ShoeDraw draw = ShoeDraw.schedule(admin, skus, Map.of());
        draw.stock(PAIRS_OF_EACH);
        String promisedHash = draw.details().path("seedHash").asString();
        List<Entrant> entrants = enter(draw);

        draw.startAt(Instant.now().plusSeconds(2));
        ServerProcess victim = killInMidDraw();
        Instant killedAt = Instant.now();
        int ordersBefore = buyers().size();
        Await.until("all the pairs are in orders", () -> buyers().size() >= SIZES * PAIRS_OF_EACH);
        Duration recovery = Duration.between(killedAt, Instant.now());
        // It must not go on from where it was.
        victim.start();

        List<Entrant> winners =
                draw.ranking(promisedHash).winners(entrants, Entrant::entryId, Entrant::sku, PAIRS_OF_EACH);
        List<String> buyers = buyers();
        Set<String> distinct = Set.copyOf(buyers);
        long wrong = winners.stream()
                .filter(winner -> !distinct.contains(winner.customerId()))
                .count();
        List<String> failures = new ArrayList<>(admin.audit().violations());
        if (ordersBefore == 0 || ordersBefore == buyers.size()) {
            failures.add("The kill did not come in mid-draw");
        }
        if (!wonIn(draw).equals(winners.stream().map(Entrant::entryId).toList())) {
            failures.add("P13: the entries that the shop shows as won are not those that the seed gives");
        }
        boolean passed = failures.isEmpty() && wrong == 0 && buyers.size() == winners.size();
        System.out.printf(
                Locale.ROOT,
                "%-20s %4d  %,7d  %,22d  %,10d  %5d  %7d  %6.1f s  %s%n",
                NAME,
                seed,
                entrants.size(),
                ordersBefore,
                buyers.size(),
                wrong,
                buyers.size() - distinct.size(),
                recovery.toMillis() / 1000.0,
                passed ? "ok" : "FAILED");
        failures.forEach(failure -> System.out.println("    " + failure));
        return passed;
    }

    private List<Entrant> enter(ShoeDraw draw) {
        List<Admin.Customer> people = admin.createCustomers(PEOPLE);
        return Concurrently.map(THREADS, IntStream.range(0, PEOPLE).boxed().toList(), number -> {
            String sku = draw.skus().get(number % SIZES);
            JsonNode entry = rig.shops()
                    .get(number % Rig.INSTANCES)
                    .as(people.get(number).token())
                    .put(draw.path() + "/entry", Map.of("sku", sku, "quantity", 1))
                    .orThrow();
            return new Entrant(entry.path("id").asString(), people.get(number).id(), sku);
        });
    }

    /** The seed picks the batch, and whether the instance dies before its COMMIT is sent or with that on its way. */
    private ServerProcess killInMidDraw() {
        var random = new SplittableRandom(seed);
        int batchesBefore = random.nextInt(1, SIZES - 1);
        boolean atCommit = random.nextBoolean();
        var committed = new AtomicInteger();
        var victim = new AtomicReference<ServerProcess>(rig.instance(0));
        rig.proxy()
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

    /** The customer of each order, from MySQL. */
    private List<String> buyers() {
        return rig.database()
                .query(
                        "SELECT customer_id FROM orders JOIN order_line ON order_id = id WHERE sku LIKE ?",
                        row -> row.getString(1),
                        prefix + "%");
    }

    private static List<String> wonIn(ShoeDraw draw) {
        return draw.entries().stream()
                .filter(entry -> entry.state().equals("WON"))
                .map(ShoeDraw.Entry::id)
                .toList();
    }
}
