package dev.hotcart.shopper.inbox;

import dev.hotcart.common.AsString;
import dev.hotcart.outbox.EventType;

/** What the inbox reads of a draw's events. It has records of its own, so that it needs no {@code drop} module. */
sealed interface DrawResult {
    long customerId();

    @EventType("drop.won")
    record Won(
            @AsString long dropId,
            @AsString long customerId,
            @AsString long orderId) implements DrawResult {}

    @EventType("drop.lost")
    record Lost(@AsString long dropId, @AsString long customerId, String reason) implements DrawResult {}
}
