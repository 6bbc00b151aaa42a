package dev.hotcart.order;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.common.AsString;
import dev.hotcart.outbox.EventType;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A change in an order. The event's key is the order's id. An event of format 1 has no breakdown, and reads as one with
 * no discount, shipping or tax.
 */
public sealed interface OrderEvent {

    long orderId();

    long customerId();

    /**
     * Names and options are left out, so that the largest order still fits in one Kafka record.
     *
     * @param refundedBefore the units that {@link PartlyRefunded} events have reported
     */
    record Item(
            String sku,
            long unitPrice,
            int quantity,
            Long discount,
            Long tax,
            Long total,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Integer refundedBefore) {

        public Item {
            discount = orZero(discount);
            tax = orZero(tax);
            total = requireNonNullElse(total, unitPrice * quantity);
        }
    }

    @EventType("order.placed")
    record Placed(
            @AsString long orderId,
            @AsString long customerId,
            List<Item> lines,
            long total,
            String currency,
            Instant expiresAt,
            Long subtotal,
            Long discount,
            Long shipping,
            Long tax)
            implements OrderEvent {

        public Placed {
            subtotal = requireNonNullElse(subtotal, total);
            discount = orZero(discount);
            shipping = orZero(shipping);
            tax = orZero(tax);
        }
    }

    @EventType("order.paid")
    record Paid(
            @AsString long orderId,
            @AsString long customerId,
            List<Item> lines,
            long total,
            String currency,
            Instant paidAt,
            Long subtotal,
            Long discount,
            Long shipping,
            Long tax)
            implements OrderEvent {

        public Paid {
            subtotal = requireNonNullElse(subtotal, total);
            discount = orZero(discount);
            shipping = orZero(shipping);
            tax = orZero(tax);
        }
    }

    @EventType("order.deadline-postponed")
    record DeadlinePostponed(
            @AsString long orderId, @AsString long customerId, Instant expiresAt) implements OrderEvent {}

    @EventType("order.dispute-changed")
    record DisputeChanged(@AsString long orderId, @AsString long customerId, DisputeStatus dispute)
            implements OrderEvent {}

    /** It leaves the address out, so that erasure need not reach Kafka. */
    @EventType("order.address-changed")
    record AddressChanged(@AsString long orderId, @AsString long customerId) implements OrderEvent {}

    @EventType("order.cancelled")
    record Cancelled(@AsString long orderId, @AsString long customerId) implements OrderEvent {}

    @EventType("order.closed")
    record Closed(@AsString long orderId, @AsString long customerId) implements OrderEvent {}

    @EventType("order.shipped")
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Shipped(
            @AsString long orderId,
            @AsString long customerId,
            String shipmentNumber,
            @Nullable String carrier,
            @Nullable String trackingNumber,
            @Nullable String trackingUrl)
            implements OrderEvent {}

    @EventType("order.tracking-changed")
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record TrackingChanged(
            @AsString long orderId,
            @AsString long customerId,
            @Nullable String carrier,
            @Nullable String trackingNumber,
            @Nullable String trackingUrl)
            implements OrderEvent {}

    /** A refund that leaves something of the order. {@code lines} and {@code amount} are this refund's. */
    @EventType("order.partly-refunded")
    record PartlyRefunded(
            @AsString long orderId,
            @AsString long customerId,
            @AsString long refundId,
            List<RefundedLine> lines,
            long amount,
            String currency,
            Instant paidAt,
            boolean restocked)
            implements OrderEvent {}

    /**
     * The whole order has been refunded, in one go or by the last of several refunds. It repeats {@code paidAt}, so a
     * consumer can take the units off the day that counted them.
     */
    @EventType("order.refunded")
    record Refunded(
            @AsString long orderId,
            @AsString long customerId,
            List<Item> lines,
            long total,
            String currency,
            Instant paidAt,
            boolean restocked,
            Long subtotal,
            Long discount,
            Long shipping,
            Long tax)
            implements OrderEvent {

        public Refunded {
            subtotal = requireNonNullElse(subtotal, total);
            discount = orZero(discount);
            shipping = orZero(shipping);
            tax = orZero(tax);
        }
    }

    /** Units went back into stock after the order's money had all been refunded without them. */
    @EventType("order.restocked")
    record Restocked(
            @AsString long orderId,
            @AsString long customerId,
            @AsString long refundId,
            List<RefundedLine> lines) implements OrderEvent {}

    private static Long orZero(@Nullable Long amount) {
        return requireNonNullElse(amount, 0L);
    }
}
