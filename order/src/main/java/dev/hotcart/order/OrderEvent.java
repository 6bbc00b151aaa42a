package dev.hotcart.order;

import dev.hotcart.common.AsString;
import dev.hotcart.outbox.EventType;
import java.time.Instant;
import java.util.List;

/** A change in an order's status. The event's key is the order's id. */
public sealed interface OrderEvent {

    long orderId();

    long customerId();

    /** Names are left out, so that the largest order still fits in one Kafka record. */
    record Item(String sku, long unitPrice, int quantity) {}

    @EventType("order.placed")
    record Placed(
            @AsString long orderId,
            @AsString long customerId,
            List<Item> lines,
            long total,
            String currency,
            Instant expiresAt)
            implements OrderEvent {}

    @EventType("order.paid")
    record Paid(
            @AsString long orderId,
            @AsString long customerId,
            List<Item> lines,
            long total,
            String currency,
            Instant paidAt)
            implements OrderEvent {}

    @EventType("order.cancelled")
    record Cancelled(@AsString long orderId, @AsString long customerId) implements OrderEvent {}

    @EventType("order.closed")
    record Closed(@AsString long orderId, @AsString long customerId) implements OrderEvent {}

    @EventType("order.shipped")
    record Shipped(@AsString long orderId, @AsString long customerId, String shipmentNumber) implements OrderEvent {}

    /** It repeats {@code paidAt}, so a consumer can take the units off the day that counted them. */
    @EventType("order.refunded")
    record Refunded(
            @AsString long orderId,
            @AsString long customerId,
            List<Item> lines,
            long total,
            String currency,
            Instant paidAt,
            boolean restocked)
            implements OrderEvent {}
}
