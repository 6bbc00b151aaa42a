package dev.hotcart.loadtest.drill;

import static java.util.stream.Collectors.toSet;

import dev.hotcart.loadtest.Concurrently;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.api.NoAnswer;
import dev.hotcart.loadtest.api.ShoeDraw;
import dev.hotcart.loadtest.api.ShopClient;
import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.rig.Rig;
import dev.hotcart.loadtest.drill.traffic.Crowd;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * A line in which no one pays, so that its few units pass down all of it while the faults strike. By turns, its people
 * order twice at once, leave, or let their turn run out. P13: each gets one turn, in rank order, and one order at most.
 */
final class LineUp implements AutoCloseable {
    private static final int PEOPLE = 30;
    private static final int UNITS = 6;
    private static final Duration POLL = Duration.ofSeconds(1);

    private final String sku = "LINE-" + UUID.randomUUID().toString().substring(0, 8);
    private final Crowd visits = new Crowd();
    private final Rig rig;
    private final ShoeDraw line;
    private final String promisedHash;
    private volatile boolean open = true;

    LineUp(Rig rig, Admin admin) {
        this.rig = rig;
        line = ShoeDraw.schedule(admin, List.of(sku), Map.of("mode", "line", "turnSeconds", 4));
        line.stock(UNITS);
        promisedHash = line.details().path("seedHash").asString();
        List<Admin.Customer> people = admin.createCustomers(PEOPLE);
        for (int i = 0; i < PEOPLE; i++) {
            ShopClient person = rig.balancer().as(people.get(i).token()).withTimeout(Duration.ofSeconds(8));
            person.put(line.path() + "/entry", Map.of()).orThrow();
            int habit = i % 3;
            visits.execute(() -> stand(person, habit));
        }
    }

    void startIn(Duration time) {
        line.startAt(Instant.now().plus(time));
    }

    /** Waits until the line has passed everyone, and ends it. */
    List<String> finish() {
        Await.until(
                "everyone in the line has had their turn",
                () -> rig.database()
                        .hasNo("drop_entry WHERE state NOT IN ('LOST', 'LAPSED') AND drop_id = " + line.id()));
        List<String> failures = new ArrayList<>();
        List<String> ranked = line.entries().stream().map(ShoeDraw.Entry::id).toList();
        if (ranked.size() != PEOPLE || !ranked.equals(line.ranking(promisedHash).sort(ranked, id -> id))) {
            failures.add("P13: the line is not its people in the order that the seed gives");
        }
        // Joining, the turn, its end and a lapse are one version each.
        List<String> turns =
                entries("turn_ends_at", "version = IF(state = 'LAPSED', 4, 3) AND turn_ends_at IS NOT NULL");
        if (turns.size() != PEOPLE || !turns.equals(turns.stream().sorted().toList())) {
            failures.add("P13: the turns are not one for each person, in rank order");
        }
        if (!Set.copyOf(entries("order_id", "state = 'LAPSED'")).equals(orderIds())) {
            failures.add("P13: the line's orders are not one for each turn that was used");
        }
        if (line.admin().stock(sku).available() != UNITS) {
            failures.add("P2: the line's units have not all come back");
        }
        line.end();
        return failures;
    }

    /** Of the events of its product and its orders. */
    Set<String> eventKeys() {
        return Stream.concat(Stream.of(line.productId()), orderIds().stream()).collect(toSet());
    }

    @Override
    public void close() {
        open = false;
        visits.close();
    }

    private void stand(ShopClient person, int habit) {
        for (String state = ""; open && !Set.of("WON", "LAPSED", "LOST").contains(state); Await.elapsed(POLL)) {
            try {
                state = person.get(line.path() + "/entry").body().path("state").asString("");
                if (state.equals("TURN") && habit == 0) {
                    Concurrently.forEach(
                            2,
                            List.of(1, 2),
                            _ -> person.withKey(UUID.randomUUID().toString())
                                    .post("/orders", Map.of("lines", List.of(Map.of("sku", sku, "quantity", 1)))));
                } else if (state.equals("TURN") && habit == 1) {
                    person.delete(line.path() + "/entry");
                }
            } catch (NoAnswer _) {
                // They try again.
            }
        }
    }

    private List<String> entries(String column, String condition) {
        return rig.database()
                .query(
                        "SELECT CAST(%s AS CHAR) FROM drop_entry WHERE drop_id = ? AND %s ORDER BY place"
                                .formatted(column, condition),
                        row -> row.getString(1),
                        line.id());
    }

    private Set<String> orderIds() {
        return Set.copyOf(
                rig.database().query("SELECT order_id FROM order_line WHERE sku = ?", row -> row.getString(1), sku));
    }
}
