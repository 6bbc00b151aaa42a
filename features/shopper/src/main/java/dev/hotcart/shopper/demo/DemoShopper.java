package dev.hotcart.shopper.demo;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.catalog.Offer;
import dev.hotcart.catalog.ProductViewed;
import dev.hotcart.common.DemoData;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.customer.Customers;
import dev.hotcart.order.OrderTerms;
import dev.hotcart.order.Orders;
import dev.hotcart.redis.Redis;
import dev.hotcart.shopper.cart.Carts;
import dev.hotcart.shopper.checkin.CheckIns;
import dev.hotcart.shopper.wishlist.Wishlists;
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
    private final Carts carts;
    private final Wishlists wishlists;
    private final CheckIns checkIns;
    private final Catalog catalog;
    private final Orders orders;
    private final ApplicationEventPublisher listeners;
    private final Clock clock;

    DemoShopper(
            Customers customers,
            Carts carts,
            Wishlists wishlists,
            CheckIns checkIns,
            Catalog catalog,
            Orders orders,
            ApplicationEventPublisher listeners,
            Clock clock) {
        this.customers = customers;
        this.carts = carts;
        this.wishlists = wishlists;
        this.checkIns = checkIns;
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
                    new IdempotencyKey(admin, "demo-gift"), OrderTerms.NONE, Map.of("STICKER", 1), UUID.randomUUID());
            productsOf("HEADPHONES", "DAYPACK-MOSS").forEach(product -> wishlists.add(admin, product));
            productsOf("TORCH", "KEYBOARD", "BLANKET")
                    .forEach(product -> listeners.publishEvent(
                            new ProductViewed(product, admin, Long.toString(admin), clock.instant())));
            // The shop starts without Redis, and then goes without this part.
            Redis.ifAvailable(() -> fillCartAndCheckIn(admin));
        });
    }

    private void fillCartAndCheckIn(long customerId) {
        carts.setQuantity(customerId, "MUG-WHITE", 2);
        carts.setQuantity(customerId, "NOTEBOOK-A5", 1);
        for (int daysAgo = 1; daysAgo <= STREAK_DAYS; daysAgo++) {
            checkIns.checkIn(customerId, clock.instant().minus(Duration.ofDays(daysAgo)));
        }
    }

    private List<Long> productsOf(String... skus) {
        return catalog.offers(List.of(skus), clock.instant()).values().stream()
                .map(Offer::productId)
                .toList();
    }
}
