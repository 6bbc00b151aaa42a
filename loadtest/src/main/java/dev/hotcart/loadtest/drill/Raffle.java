package dev.hotcart.loadtest.drill;

import dev.hotcart.loadtest.Concurrently;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.api.ShoeDraw;
import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.rig.MysqlTap;
import dev.hotcart.loadtest.drill.rig.Rig;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** A draw that people have entered, and the check of P13: those win, once each, whom the published seed ranks first. */
final class Raffle {
    private record Entrant(String entryId, String customerId, String sku) {}

    private static final int THREADS = 32;

    private final Rig rig;
    private final Admin admin;
    private final String prefix = "DRAW-" + UUID.randomUUID().toString().substring(0, 8);
    private final ShoeDraw draw;
    private final int pairsOfEach;
    private final String promisedHash;
    private final List<Entrant> entrants;

    Raffle(Rig rig, Admin admin, int sizes, int pairsOfEach, int people) {
        this.rig = rig;
        this.admin = admin;
        this.pairsOfEach = pairsOfEach;
        List<String> skus = IntStream.range(0, sizes)
                .mapToObj(size -> prefix + size + MysqlTap.HOT_SUFFIX)
                .toList();
        draw = ShoeDraw.schedule(admin, skus, Map.of("payWithinSeconds", 3_600));
        draw.stock(pairsOfEach);
        promisedHash = draw.details().path("seedHash").asString();
        entrants = enter(admin.createCustomers(people));
    }

    void startIn(Duration time) {
        draw.startAt(Instant.now().plus(time));
    }

    void awaitOrders() {
        Await.until(
                "all the pairs are in orders",
                () -> buyers().size() >= draw.skus().size() * pairsOfEach);
    }

    /** The customer of each order, from MySQL. */
    List<String> buyers() {
        return ofEachOrder("customer_id");
    }

    List<String> failures() {
        List<Entrant> winners =
                draw.ranking(promisedHash).winners(entrants, Entrant::entryId, Entrant::sku, pairsOfEach);
        List<String> shownAsWon = draw.entries().stream()
                .filter(entry -> entry.state().equals("WON"))
                .map(ShoeDraw.Entry::id)
                .toList();
        List<String> failures = new ArrayList<>();
        if (!buyers().stream()
                .sorted()
                .toList()
                .equals(winners.stream().map(Entrant::customerId).sorted().toList())) {
            failures.add("P13: the orders are not one for each winner that the seed gives");
        }
        if (!shownAsWon.equals(winners.stream().map(Entrant::entryId).toList())) {
            failures.add("P13: the entries that the shop shows as won are not those that the seed gives");
        }
        return failures;
    }

    /** Ends the draw, and then its unpaid orders. */
    void cancel() {
        draw.end();
        ofEachOrder("id")
                .forEach(id ->
                        admin.client().post("/admin/orders/" + id + "/cancel").orThrow());
    }

    /** Of the events of its orders. */
    Set<String> eventKeys() {
        return Set.copyOf(ofEachOrder("id"));
    }

    private List<Entrant> enter(List<Admin.Customer> people) {
        return Concurrently.map(
                THREADS, IntStream.range(0, people.size()).boxed().toList(), number -> {
                    String sku = draw.skus().get(number % draw.skus().size());
                    JsonNode entry = rig.balancer()
                            .as(people.get(number).token())
                            .put(draw.path() + "/entry", Map.of("sku", sku, "quantity", 1))
                            .orThrow();
                    return new Entrant(
                            entry.path("id").asString(), people.get(number).id(), sku);
                });
    }

    private List<String> ofEachOrder(String column) {
        return rig.database()
                .query(
                        "SELECT " + column + " FROM orders JOIN order_line ON order_id = id WHERE sku LIKE ?",
                        row -> row.getString(1),
                        prefix + "%");
    }
}
