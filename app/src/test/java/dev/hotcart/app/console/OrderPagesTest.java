package dev.hotcart.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Client;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class OrderPagesTest extends InBrowser {

    private final Client ada = shop.newCustomer();
    private final String order = ada.order(shop.newItem(500, 1), 1).expect(201).id();

    @Test
    void aPaidOrderIsSeenToShip() {
        browser.openAs(ada, "/orders/" + order);
        browser.press("Pay now");
        browser.sees("#order-status", "Paid");
        browser.sees("section:focus", "Thank you");

        shop.admin().on(1).post("/admin/orders/" + order + "/ship").expect(200);

        browser.sees("#order-status", "Shipped");
    }

    @Test
    void anUnpaidOrderCountsDownAndCloses() {
        browser.openAs(ada, "/orders/" + order);
        browser.sees(".countdown", "14:");

        shop.clock().advance(Duration.ofMinutes(15));

        browser.sees("#order-status", "Closed");
    }

    @Test
    void theListStaysCurrentWithoutTheInbox() {
        browser.openAs(ada, "/drops");
        network.fail("GET /me/events");
        browser.open("/orders");
        browser.sees(".lines", "Awaiting payment");

        shop.clock().advance(Duration.ofMinutes(15));

        browser.sees(".lines", "Closed");
    }

    @Test
    void cancellingAsksFirstAndGivesTheFocusBack() {
        browser.putTheMouseAway();
        browser.openAs(ada, "/orders/" + order);

        browser.press("Cancel order");
        browser.sees("button:focus", "Go back");
        browser.confirm("Go back");

        browser.sees("button:focus", "Cancel order");
        assertThat(ada.statusOf(order)).isEqualTo("PENDING_PAYMENT");
        browser.press("Cancel order");
        browser.confirm("Yes, cancel order");
        browser.sees("section:focus", "The order is cancelled");
    }

    @Test
    void aPaymentForACancelledOrderIsSaidToComeBack() {
        browser.openAs(ada, "/orders/" + order);
        network.hold("POST /demo/orders/" + order + "/pay");
        browser.press("Pay now");
        network.awaitRequests(1);

        ada.cancel(order).expect(200);
        network.heal();

        browser.sees("main", "Cancelled", "Your payment came too late, so $5.00 comes back to you.");
    }
}
