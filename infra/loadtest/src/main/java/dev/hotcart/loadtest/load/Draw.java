package dev.hotcart.loadtest.load;

import static java.util.stream.Collectors.toMap;

import dev.hotcart.loadtest.Checks;
import dev.hotcart.loadtest.LoadTestException;
import dev.hotcart.loadtest.Positive;
import dev.hotcart.loadtest.Target;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.api.Admin.Customer;
import dev.hotcart.loadtest.api.Ranking;
import dev.hotcart.loadtest.api.ShoeDraw;
import dev.hotcart.loadtest.api.ShopClient;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

@Command(
        name = "draw",
        description = "Let a crowd enter a draw, in which a fifth of the winners do not pay.",
        showDefaultValues = true)
final class Draw implements Callable<Integer> {
    record Entrant(Customer customer, String sku) {}

    /** The simulation fills {@code entries} in, by their ids. */
    record Entering(
            List<ShopClient> instances,
            ShoeDraw draw,
            List<Entrant> people,
            Duration window,
            Map<String, Entrant> entries) {}

    record Offer(String entryId, Entrant entrant, boolean pays) {}

    record Paying(List<ShopClient> instances, ShoeDraw draw, List<Offer> offers, Duration patience) {}

    private static final int UNPAID_EVERY = 5;
    private static final int MAX_SIZES = 100;

    /** Each lapse passes a fifth of the pairs on, so this is far more than any run needs. */
    private static final int MAX_LAPSES_IN_A_ROW = 12;

    @Mixin
    Target target = new Target();

    @Option(names = "--users", paramLabel = "N", converter = Positive.class, description = "People who enter.")
    int users = 20_000;

    @Option(names = "--sizes", paramLabel = "N", converter = Positive.class, description = "SKUs in the draw.")
    int sizes = 8;

    @Option(names = "--units", paramLabel = "N", converter = Positive.class, description = "Pairs of each size.")
    int units = 125;

    @Option(
            names = "--duration",
            paramLabel = "SECONDS",
            converter = Positive.class,
            description = "How long people take to enter.")
    int seconds = 90;

    @Option(
            names = "--pay-within",
            paramLabel = "SECONDS",
            converter = Positive.class,
            description = "A winner's time to pay.")
    int payWithinSeconds = 20;

    @Override
    public Integer call() {
        if (sizes > MAX_SIZES || users / sizes < offersPerSize()) {
            throw new LoadTestException(
                    "A draw needs at most %d --sizes, and %,d --users for each.".formatted(MAX_SIZES, offersPerSize()));
        }
        List<ShopClient> instances = target.instances();
        Admin admin = Admin.logIn(instances.getFirst());
        List<Customer> customers = admin.createCustomers(users);
        List<String> skus = IntStream.range(0, sizes)
                .mapToObj(_ -> Simulations.freshSku("SHOE"))
                .toList();
        ShoeDraw draw = ShoeDraw.schedule(admin, skus, Map.of("payWithinSeconds", payWithinSeconds));
        draw.stock(units);
        String promisedHash = draw.details().path("seedHash").asString();
        System.out.printf(
                "%,d people enter for %d sizes of %,d pairs, at %s%n",
                users, sizes, units, admin.client().apiUrl() + draw.path());

        List<Entrant> people = IntStream.range(0, users)
                .mapToObj(i -> new Entrant(customers.get(i), skus.get(i % sizes)))
                .toList();
        Map<String, Entrant> entries = new ConcurrentHashMap<>();
        Checks checks = Simulations.run(
                EnteringSimulation.class, new Entering(instances, draw, people, Duration.ofSeconds(seconds), entries));

        Instant start = Instant.now();
        draw.startAt(start);
        Ranking ranking = draw.ranking(promisedHash);
        List<Offer> offers = offersInRankOrder(ranking, entries);
        Duration patience = Duration.ofSeconds((long) payWithinSeconds * MAX_LAPSES_IN_A_ROW);
        Simulations.run(PayingSimulation.class, new Paying(instances, draw, offers, patience), checks);

        List<ShoeDraw.Entry> listed = draw.entries();
        checks.expectCount("Entries", listed.size(), users);
        checks.expect(
                listed.stream().map(ShoeDraw.Entry::id).toList().equals(ranking.sort(entries.keySet(), id -> id)),
                "The shop's ranking is the one that the seed gives");
        checks.expectNone("Entries that did not end as the seed says", surprises(listed, offers));
        checkOrders(draw, start, offers.size(), checks);
        draw.end();
        return checks.endWithAudit(admin);
    }

    /** So many winners make {@code units} who pay. */
    private int offersPerSize() {
        return units + (units - 1) / (UNPAID_EVERY - 1);
    }

    private List<Offer> offersInRankOrder(Ranking ranking, Map<String, Entrant> entries) {
        Map<String, Integer> made = new HashMap<>();
        return ranking
                .winners(
                        entries.entrySet(),
                        Map.Entry::getKey,
                        entry -> entry.getValue().sku(),
                        offersPerSize())
                .stream()
                .map(entry -> new Offer(
                        entry.getKey(),
                        entry.getValue(),
                        made.merge(entry.getValue().sku(), 1, Integer::sum) % UNPAID_EVERY != 0))
                .toList();
    }

    private static List<String> surprises(List<ShoeDraw.Entry> listed, List<Offer> offers) {
        Map<String, String> expected =
                offers.stream().collect(toMap(Offer::entryId, offer -> offer.pays() ? "WON" : "LAPSED"));
        return listed.stream()
                .filter(entry -> !entry.state().equals(expected.getOrDefault(entry.id(), "WAITING")))
                .map(ShoeDraw.Entry::toString)
                .toList();
    }

    private void checkOrders(ShoeDraw draw, Instant start, int offers, Checks checks) {
        Admin admin = draw.admin();
        List<String> skus = draw.skus();
        List<JsonNode> orders = admin.client()
                .pages("/admin/orders?limit=100&from=" + start)
                .flatMap(List::stream)
                .filter(order -> skus.contains(order.at("/lines/0/sku").asString()))
                .toList();
        checks.expectCount("Orders", orders.size(), offers);
        checks.expectCount(
                "People with an order",
                orders.stream()
                        .map(order -> order.path("customerId"))
                        .distinct()
                        .count(),
                orders.size());
        checks.expectCount(
                "Pairs paid",
                skus.stream().mapToLong(sku -> admin.stock(sku).sold()).sum(),
                (long) sizes * units);
    }
}
