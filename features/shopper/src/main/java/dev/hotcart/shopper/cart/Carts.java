package dev.hotcart.shopper.cart;

import dev.hotcart.common.Created;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.customer.GuestLoggedIn;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderTerms;
import dev.hotcart.order.Orders;
import dev.hotcart.redis.Redis;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;

/**
 * No transaction spans the order in MySQL and the cart in Redis. So a checkout first leaves a note in the cart, and
 * whoever next finds a note whose order exists takes that order's units out.
 */
@Service
public class Carts {

    private final Limit orderLookups;
    private final CartHashes hashes;
    private final CartPricer pricer;
    private final Orders orders;

    Carts(CartHashes hashes, CartPricer pricer, Orders orders, Limits limits) {
        this.orderLookups = limits.named("cart-orders");
        this.hashes = hashes;
        this.pricer = pricer;
        this.orders = orders;
    }

    public void setQuantity(long customerId, String sku, int quantity) {
        edit(customerId, sku, quantity);
    }

    /** A login does not fail for the cart's sake. */
    @EventListener
    void handOver(GuestLoggedIn login) {
        try {
            settle(login.accountId());
            settle(login.guestId()).quantities().forEach((sku, quantity) -> {
                hashes.setLine(login.accountId(), sku, quantity);
                hashes.setLine(login.guestId(), sku, 0);
            });
        } catch (Problem _) {
            // Redis is away, or the account's cart is full. The rest stays with the guest.
        }
    }

    Cart show(long customerId) {
        return pricer.price(customerId, settle(customerId));
    }

    Cart setQuantityAndShow(long customerId, String sku, int quantity) {
        return pricer.price(customerId, edit(customerId, sku, quantity));
    }

    Created<OrderDetails> checkOut(IdempotencyKey key, OrderTerms terms) {
        Created<OrderDetails> order = underKey(key, terms).orElseGet(() -> place(key, terms));
        if (order.replayed()) {
            Redis.ifAvailable(() -> settle(key.callerId()));
        }
        return order;
    }

    private StoredCart edit(long customerId, String sku, int quantity) {
        settle(customerId);
        if (quantity > 0) {
            pricer.requireSold(sku);
        }
        return hashes.setLine(customerId, sku, quantity);
    }

    private Created<OrderDetails> place(IdempotencyKey key, OrderTerms terms) {
        settle(key.callerId());
        StoredCart cart = hashes.beginCheckout(key.callerId());
        UUID revision = cart.revision();
        if (revision == null || cart.quantities().isEmpty()) {
            // The twin of a double click may have emptied the cart since the key was looked up.
            return underKey(key, terms).orElseThrow(() -> whyEmpty(revision));
        }
        Created<OrderDetails> order = orders.placeFromCart(key, terms, cart.quantities(), revision);
        if (!order.replayed()) {
            Redis.ifAvailable(() -> hashes.takeOut(revision, order.resource()));
        }
        return order;
    }

    /** The cart, less what was bought by any checkout that stopped half way. */
    private StoredCart settle(long customerId) {
        StoredCart cart = hashes.read(customerId);
        for (Map.Entry<UUID, OrderDetails> made : madeFrom(cart.checkouts()).entrySet()) {
            cart = hashes.takeOut(made.getKey(), made.getValue());
        }
        return cart;
    }

    private Problem whyEmpty(@Nullable UUID revision) {
        return madeFrom(revision == null ? List.of() : List.of(revision)).values().stream()
                .findAny()
                .map(order -> Orders.alreadyOrdered(order.id()))
                .orElseGet(() -> Problem.conflict("cart-empty", "There is nothing in the cart."));
    }

    private Optional<Created<OrderDetails>> underKey(IdempotencyKey key, OrderTerms terms) {
        return orderLookups.call(() -> orders.findFromCart(key, terms));
    }

    private Map<UUID, OrderDetails> madeFrom(List<UUID> revisions) {
        return revisions.isEmpty() ? Map.of() : orderLookups.call(() -> orders.madeFrom(revisions));
    }
}
