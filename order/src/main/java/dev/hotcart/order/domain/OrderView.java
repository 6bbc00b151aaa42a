package dev.hotcart.order.domain;

import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.Tracking;
import java.util.List;

/** Flattens an order into what the API shows. */
final class OrderView {

    private OrderView() {}

    static OrderDetails of(Order order) {
        Header header = order.header();
        Charges charges = header.charges();
        List<OrderDetails.Step> history = order.history();
        Tracking tracking = order.parcel().map(Parcel::tracking).orElse(Tracking.NONE);
        return new OrderDetails(
                header.id(),
                header.customerId(),
                order.status(),
                order.lines().stream()
                        .map(line -> line.toDetails(refundedUnits(order, line)))
                        .toList(),
                charges.total(),
                charges.currency(),
                history.getFirst().at(),
                header.expiresAt(),
                header.shipTo(),
                header.pickupStoreId(),
                order.parcel().map(parcel -> parcel.number().toString()).orElse(null),
                history,
                charges.subtotal(),
                charges.discount(),
                charges.shipping(),
                charges.tax(),
                charges.shippingTax(),
                charges.shippingTotal(),
                charges.coupon(),
                charges.shippingMethodId(),
                charges.shippingMethodName(),
                order.refunded().amount(),
                tracking.carrier(),
                tracking.trackingNumber(),
                tracking.trackingUrl(),
                order.dispute(),
                header.termsVersion());
    }

    private static int refundedUnits(Order order, Line line) {
        return order.status() == OrderStatus.REFUNDED
                ? line.quantity()
                : order.refunded().units().getOrDefault(line.sku(), 0);
    }
}
