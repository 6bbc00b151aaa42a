package dev.hotcart.order;

import dev.hotcart.common.AsString;
import dev.hotcart.outbox.EventType;
import org.jspecify.annotations.Nullable;

/** Money that the shop owes. The event's key is the payment's id. {@code id} is the refund's, and null in format 1. */
public sealed interface RefundEvent {

    /** Whoever talks to the payment provider sends {@code amount} back on this. It may be only part of the payment. */
    @EventType("refund.due")
    record Due(
            String paymentId,
            String orderId,
            long amount,
            String currency,
            RefundReason reason,
            @AsString @Nullable Long id)
            implements RefundEvent {}

    /** It is due again, but is sent only after another {@link Due}. */
    @EventType("refund.failed")
    record Failed(
            String paymentId, String orderId, @AsString long id, String failure) implements RefundEvent {}

    @EventType("refund.settled")
    record Settled(
            String paymentId,
            String orderId,
            @AsString @Nullable Long id) implements RefundEvent {}
}
