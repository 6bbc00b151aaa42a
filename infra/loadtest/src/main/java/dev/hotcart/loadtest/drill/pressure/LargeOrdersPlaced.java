package dev.hotcart.loadtest.drill.pressure;

import dev.hotcart.loadtest.api.ShopClient;
import dev.hotcart.loadtest.drill.rig.Await;
import java.time.Duration;
import java.util.List;

/** Twenty customers keep placing large orders. */
final class LargeOrdersPlaced implements Pressure {

    private final LargeOrders orders;
    private final List<ShopClient> customers;

    LargeOrdersPlaced(Stage stage) {
        orders = stage.largeOrders();
        customers = stage.newCustomers(20);
    }

    @Override
    public Findings apply(Callers callers) {
        callers.start(customers.size(), Duration.ZERO, number -> orders.place(customers.get(number)));
        Await.elapsed(LENGTH);
        return Findings.of(callers.served() + " placed in that time", callers.served() > 0);
    }
}
