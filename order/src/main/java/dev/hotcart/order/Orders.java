package dev.hotcart.order;

import dev.hotcart.common.Created;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.order.lifecycle.OrderFilter;
import dev.hotcart.order.lifecycle.OrderReader;
import dev.hotcart.order.placement.Checkout;
import dev.hotcart.order.placement.OrderRequest;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Orders as other modules see them. A refusal is thrown as a {@link Problem}. */
@Service
public class Orders {

    private final Checkout checkout;
    private final OrderReader reader;

    Orders(Checkout checkout, OrderReader reader) {
        this.checkout = checkout;
        this.reader = reader;
    }

    /** Those placed from {@code from} and before {@code to}, newest first. */
    public Page<OrderDetails> list(@Nullable Instant from, @Nullable Instant to, Paging paging) {
        return reader.list(new OrderFilter(null, null, from, to), paging);
    }

    /** Call it outside any transaction. */
    public Optional<OrderDetails> find(long id) {
        return reader.find(id);
    }

    /**
     * Places an order for what a cart holds. One revision of a cart makes one order: under another key it gets 409
     * {@code already-ordered}, with the {@code orderId}.
     */
    public Created<OrderDetails> placeFromCart(
            IdempotencyKey key, OrderTerms terms, Map<String, Integer> quantities, UUID cartRevision) {
        return checkout.place(OrderRequest.fromCart(key, terms, quantities, cartRevision));
    }

    /** The order that {@link #placeFromCart} made under this key, whatever the cart holds now. */
    public Optional<Created<OrderDetails>> findFromCart(IdempotencyKey key, OrderTerms terms) {
        return checkout.findEarlier(key, OrderRequest.cartFingerprint(terms));
    }

    /** The orders that these revisions of a cart have made. */
    public Map<UUID, OrderDetails> madeFrom(List<UUID> cartRevisions) {
        return checkout.findMadeFrom(cartRevisions);
    }

    public static Problem alreadyOrdered(long orderId) {
        return Problem.conflict("already-ordered", "This cart has been checked out already.")
                .with("orderId", Long.toString(orderId));
    }
}
