package dev.hotcart.order.domain;

import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderEvent;
import dev.hotcart.order.Tracking;
import java.time.Instant;
import java.util.List;

/** The events that repeat an order's lines and amounts. */
final class OrderEvents {

    private OrderEvents() {}

    static OrderEvent placed(OrderDetails order) {
        return new OrderEvent.Placed(
                order.id(),
                order.customerId(),
                itemsOf(order),
                order.total(),
                order.currency(),
                order.expiresAt(),
                order.subtotal(),
                order.discount(),
                order.shipping(),
                order.tax());
    }

    static OrderEvent paid(OrderDetails order, Instant paidAt) {
        return new OrderEvent.Paid(
                order.id(),
                order.customerId(),
                itemsOf(order),
                order.total(),
                order.currency(),
                paidAt,
                order.subtotal(),
                order.discount(),
                order.shipping(),
                order.tax());
    }

    static OrderEvent shipped(long orderId, long customerId, ShipmentNumber number, Tracking tracking) {
        return new OrderEvent.Shipped(
                orderId,
                customerId,
                number.toString(),
                tracking.carrier(),
                tracking.trackingNumber(),
                tracking.trackingUrl());
    }

    static OrderEvent trackingChanged(long orderId, long customerId, Tracking tracking) {
        return new OrderEvent.TrackingChanged(
                orderId, customerId, tracking.carrier(), tracking.trackingNumber(), tracking.trackingUrl());
    }

    static OrderEvent partlyRefunded(OrderDetails order, Instant paidAt, long refundId, RefundDecision.Granted part) {
        return new OrderEvent.PartlyRefunded(
                order.id(),
                order.customerId(),
                refundId,
                part.lines(),
                part.amount(),
                order.currency(),
                paidAt,
                part.restock());
    }

    /** @param order as it was before its last refund */
    static OrderEvent refunded(OrderDetails order, Instant paidAt, boolean restocked) {
        return new OrderEvent.Refunded(
                order.id(),
                order.customerId(),
                itemsOf(order),
                order.total(),
                order.currency(),
                paidAt,
                restocked,
                order.subtotal(),
                order.discount(),
                order.shipping(),
                order.tax());
    }

    private static List<OrderEvent.Item> itemsOf(OrderDetails order) {
        return order.lines().stream()
                .map(line -> new OrderEvent.Item(
                        line.sku(),
                        line.unitPrice(),
                        line.quantity(),
                        line.discount(),
                        line.tax(),
                        line.total(),
                        line.refundedQuantity() == 0 ? null : line.refundedQuantity()))
                .toList();
    }
}
