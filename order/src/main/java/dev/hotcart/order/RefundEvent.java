package dev.hotcart.order;

import dev.hotcart.outbox.EventType;

/** Money that the shop owes. The event's key is the payment's id. */
public sealed interface RefundEvent {

    /** Whoever talks to the payment provider sends the money back on this. */
    @EventType("refund.due")
    record Due(String paymentId, String orderId, long amount, String currency, RefundReason reason)
            implements RefundEvent {}

    @EventType("refund.settled")
    record Settled(String paymentId, String orderId) implements RefundEvent {}
}
