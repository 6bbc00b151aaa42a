package dev.hotcart.loadtest.drill.pressure;

import dev.hotcart.loadtest.api.ShopClient;
import dev.hotcart.loadtest.drill.rig.Await;
import java.time.Duration;

/** A customer with a hundred large orders lists them six times at once, and the admin thirty times. */
final class LargePages implements Pressure {

    private final ShopClient customer;
    private final ShopClient admin;

    LargePages(Stage stage) {
        customer = stage.newCustomers(1).getFirst();
        admin = stage.shop.as(stage.admin.token());
        stage.largeOrders().store(customer, 100);
    }

    @Override
    public Findings apply(Callers callers) {
        String id = customer.get("/me").orThrow().path("id").asString();
        callers.start(6, Duration.ZERO, _ -> customer.get("/orders?limit=100"));
        callers.start(30, Duration.ZERO, _ -> admin.get("/admin/orders?limit=100&customerId=" + id));
        Await.elapsed(LENGTH);
        return Findings.NONE;
    }
}
