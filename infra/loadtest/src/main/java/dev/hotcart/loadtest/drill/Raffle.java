package dev.hotcart.loadtest.drill;

import static java.util.Objects.requireNonNull;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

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
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A draw that people have entered, and the check of P13: they get their orders once each, as the published seed ranks them. */
final class Raffle {
    private record Entrant(String entryId, String customerId, String sku) {}

    private record Placed(String id, String customerId, String createdAt) {}

    private static final int THREADS = 32;

    private final Rig rig;
    private final String prefix = "DRAW-" + UUID.randomUUID().toString().substring(0, 8);
    private final ShoeDraw draw;
    private final int winnersOfEach;
    private final String promisedHash;
    private final List<Entrant> entrants;

    /** @param winnersOfEach more than the pairs where unpaid orders lapse, which passes their pairs on */
    Raffle(Rig rig, Admin admin, int sizes, int pairsOfEach, int winnersOfEach, int people) {
        this.rig = rig;
        this.winnersOfEach = winnersOfEach;
        List<String> skus = IntStream.range(0, sizes)
                .mapToObj(size -> prefix + size + MysqlTap.DRAW_SUFFIX)
                .toList();
        draw = ShoeDraw.schedule(admin, skus, Map.of());
        draw.stock(pairsOfEach);
        promisedHash = draw.details().path("seedHash").asString();
        entrants = enter(admin.createCustomers(people));
    }

    void startIn(Duration time) {
        draw.startAt(Instant.now().plus(time));
    }

    void awaitOrders() {
        Await.until(
                "all winners have their orders",
                () -> orderCount() >= draw.skus().size() * winnersOfEach);
    }

    int orderCount() {
        return orders().size();
    }

    List<String> failures() {
        List<Entrant> winners =
                draw.ranking(promisedHash).winners(entrants, Entrant::entryId, Entrant::sku, winnersOfEach);
        List<Placed> orders = orders();
        if (!sorted(orders, Placed::customerId).equals(sorted(winners, Entrant::customerId))) {
            return List.of("P13: the orders are not one for each winner that the seed gives");
        }
        List<String> failures = new ArrayList<>();
        Map<String, String> times = orders.stream().collect(toMap(Placed::customerId, Placed::createdAt));
        winners.stream()
                .collect(groupingBy(
                        Entrant::sku, mapping(winner -> requireNonNull(times.get(winner.customerId())), toList())))
                .forEach((sku, byRank) -> {
                    if (!byRank.equals(sorted(byRank, identity()))) {
                        failures.add("P13: an entry for %s got its order before a better one".formatted(sku));
                    }
                });
        List<String> shownAsWon = draw.entries().stream()
                .filter(entry -> Set.of("WON", "LAPSED").contains(entry.state()))
                .map(ShoeDraw.Entry::id)
                .toList();
        if (!shownAsWon.equals(winners.stream().map(Entrant::entryId).toList())) {
            failures.add("P13: the entries that the shop shows as won are not those that the seed gives");
        }
        return failures;
    }

    void end() {
        draw.end();
    }

    /** Of the events of its product and its orders. */
    Set<String> eventKeys() {
        return Stream.concat(Stream.of(draw.productId()), orders().stream().map(Placed::id))
                .collect(toSet());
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

    private List<Placed> orders() {
        return rig.database()
                .query("""
                        SELECT id, customer_id, DATE_FORMAT(created_at, '%Y%m%d%H%i%s%f')
                        FROM orders JOIN order_line ON order_id = id WHERE sku LIKE ?""", row -> new Placed(row.getString(1), row.getString(2), row.getString(3)), prefix + "%");
    }

    private static <T> List<String> sorted(List<T> items, Function<T, String> by) {
        return items.stream().map(by).sorted().toList();
    }
}
