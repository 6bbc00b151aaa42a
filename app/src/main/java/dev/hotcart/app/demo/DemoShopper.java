package dev.hotcart.app.demo;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.catalog.Offer;
import dev.hotcart.catalog.ProductViewed;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.customer.Customers;
import dev.hotcart.order.OrderTerms;
import dev.hotcart.order.Orders;
import dev.hotcart.redis.Redis;
import dev.hotcart.shopper.Shoppers;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.annotation.Profile;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Gives the admin's account a cart, a wishlist, recent views, a streak and news in its inbox. */
@Component
@Profile("demo")
@Order(12)
class DemoShopper implements DemoData {

    private static final int STREAK_DAYS = 3;

    private final Customers customers;
    private final Shoppers shoppers;
    private final Catalog catalog;
    private final Orders orders;
    private final ApplicationEventPublisher listeners;
    private final Clock clock;

    DemoShopper(
            Customers customers,
            Shoppers shoppers,
            Catalog catalog,
            Orders orders,
            ApplicationEventPublisher listeners,
            Clock clock) {
        this.customers = customers;
        this.shoppers = shoppers;
        this.catalog = catalog;
        this.orders = orders;
        this.listeners = listeners;
        this.clock = clock;
    }

    @Override
    public String name() {
        return "shopper";
    }

    @Override
    public void create() {
        customers.adminId().ifPresent(admin -> {
            orders.placeFromCart(
                    new IdempotencyKey(admin, "demo-gift"),
                    OrderTerms.NONE,
                    Map.of(DemoGift.SKU, 1),
                    UUID.randomUUID());
            productsOf("HEADPHONES", "DAYPACK-MOSS").forEach(product -> shoppers.wishFor(admin, product));
            productsOf("TORCH", "KEYBOARD", "BLANKET")
                    .forEach(product -> listeners.publishEvent(
                            new ProductViewed(product, admin, Long.toString(admin), clock.instant())));
            // The shop starts without Redis, and then goes without this part.
            Redis.ifAvailable(() -> fillCartAndCheckIn(admin));
        });
    }

    private void fillCartAndCheckIn(long customerId) {
        shoppers.putInCart(customerId, "MUG-WHITE", 2);
        shoppers.putInCart(customerId, "NOTEBOOK-A5", 1);
        for (int daysAgo = 1; daysAgo <= STREAK_DAYS; daysAgo++) {
            shoppers.checkIn(customerId, clock.instant().minus(Duration.ofDays(daysAgo)));
        }
    }

    private List<Long> productsOf(String... skus) {
        return catalog.offers(List.of(skus), clock.instant()).values().stream()
                .map(Offer::productId)
                .toList();
    }
}
