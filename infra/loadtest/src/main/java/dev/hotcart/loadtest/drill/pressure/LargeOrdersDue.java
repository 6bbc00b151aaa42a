package dev.hotcart.loadtest.drill.pressure;

import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.rig.Database;
import java.time.Duration;
import java.time.Instant;

/** 250 large orders fall due at once, with no timers, so the sweep has to find them. */
final class LargeOrdersDue implements Pressure {

    private static final Duration PROMISED = Duration.ofSeconds(15);

    private final Database database;
    private final String theOrders;

    LargeOrdersDue(Stage stage) {
        database = stage.database;
        theOrders = stage.largeOrders().store(stage.newCustomers(1).getFirst(), 250);
    }

    @Override
    public Findings apply(Callers callers) {
        Instant dueAt = Instant.now();
        database.update("UPDATE orders SET expires_at = UTC_TIMESTAMP(3) WHERE " + theOrders);
        Await.until(
                "the large orders are closed",
                () -> database.hasNo("orders WHERE status != 'CLOSED' AND " + theOrders));
        Duration took = Duration.between(dueAt, Instant.now());
        return Findings.of("all closed after %,d ms".formatted(took.toMillis()), took.compareTo(PROMISED) <= 0);
    }
}
