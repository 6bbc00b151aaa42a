package dev.hotcart.order;

import dev.hotcart.common.Caller;
import dev.hotcart.common.Created;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Orders as other modules see them. A refusal is thrown as a {@link Problem}. */
public interface Orders {

    /** Those placed from {@code from} and before {@code to}, newest first. */
    Page<OrderDetails> list(@Nullable Instant from, @Nullable Instant to, Paging paging);

    /** Those that are paid, undisputed and have a unit to ship, newest first. */
    Page<OrderDetails> waitingToShip(Paging paging);

    /** The first of these orders: as many as have 2,000 lines together. It reads in the caller's transaction. */
    List<OrderDetails> firstOf(List<Long> ids);

    /** Another customer's order is as unknown as one that does not exist. Call it outside any transaction. */
    OrderDetails getOwn(Caller caller, long id);

    /** Call it outside any transaction. */
    Optional<OrderDetails> find(long id);

    /**
     * Places an order for what a cart holds. One revision of a cart makes one order: under another key it gets 409
     * {@code already-ordered}, with the {@code orderId}.
     */
    Created<OrderDetails> placeFromCart(
            IdempotencyKey key, OrderTerms terms, Map<String, Integer> quantities, UUID cartRevision);

    /** The order that {@link #placeFromCart} made under this key, whatever the cart holds now. */
    Optional<Created<OrderDetails>> findFromCart(IdempotencyKey key, OrderTerms terms);

    /** The orders that these revisions of a cart have made. */
    Map<UUID, OrderDetails> madeFrom(List<UUID> cartRevisions);

    static Problem alreadyOrdered(long orderId) {
        return Problem.conflict("already-ordered", "This cart has been checked out already.")
                .with("orderId", Long.toString(orderId));
    }
}
