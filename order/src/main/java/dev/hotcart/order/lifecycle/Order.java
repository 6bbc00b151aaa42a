package dev.hotcart.order.lifecycle;

import static dev.hotcart.order.OrderStatus.CANCELLED;
import static dev.hotcart.order.OrderStatus.CLOSED;
import static dev.hotcart.order.OrderStatus.PAID;
import static dev.hotcart.order.OrderStatus.PENDING_PAYMENT;
import static dev.hotcart.order.OrderStatus.REFUNDED;
import static dev.hotcart.order.OrderStatus.SHIPPED;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hotcart.common.Problem;
import dev.hotcart.order.Address;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderEvent;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.RefundReason;
import dev.hotcart.order.RefundedLine;
import dev.hotcart.outbox.Change;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.OrderColumn;
import jakarta.persistence.Table;
import jakarta.persistence.Transient;
import jakarta.persistence.Version;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.hibernate.annotations.BatchSize;
import org.hibernate.annotations.Immutable;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;
import org.springframework.util.Assert;

/**
 * A placed order. Each verb guards its own change of status, and notes the event that {@link OrderTransactions}
 * publishes.
 */
@SuppressWarnings("UnusedVariable") // Hibernate reads the fields that only queries need.
@Entity
@Table(name = "orders")
public class Order {

    @Id
    private long id;

    @Column(updatable = false)
    private long customerId;

    @Enumerated(EnumType.STRING)
    private OrderStatus status;

    @ElementCollection
    @CollectionTable(name = "order_line", joinColumns = @JoinColumn(name = "order_id"))
    @OrderColumn(name = "position")
    @Immutable
    @BatchSize(size = 256) // A batch of payments or closes then reads its lines in one query, not order by order.
    private List<Line> lines;

    private Charges charges;

    @Column(updatable = false)
    @JdbcTypeCode(SqlTypes.JSON)
    @Immutable
    private @Nullable Address shipTo;

    @Column(updatable = false)
    private @Nullable Long pickupStoreId;

    private Milestones times;

    private @Nullable ShipmentNumber shipment;
    private @Nullable Tracking tracking;
    private RefundedSoFar refunded;

    /** Whether it went back whole, and into stock. A refund of a part says so itself. */
    private boolean restocked;

    /** All of an order's events continue the trace in which it was placed. */
    @Column(updatable = false)
    private @Nullable String traceParent;

    @Version
    private long version;

    /** An order changes at most once in a transaction. */
    @Transient
    private @Nullable Change change;

    @Transient
    private List<RefundedLine> restocking = List.of();

    /** Orders are inserted in batches by checkout, and only ever loaded here. */
    protected Order() {}

    /** Takes the payment, or says why it must go back. Until the order has been closed, a payment is in time. */
    public Optional<RefundReason> pay(long amount, String paidCurrency, Instant now) {
        if (status != PENDING_PAYMENT) {
            return Optional.of(
                    switch (status) {
                        case CANCELLED -> RefundReason.ORDER_CANCELLED;
                        case CLOSED -> RefundReason.ORDER_CLOSED;
                        default -> RefundReason.ALREADY_PAID;
                    });
        }
        if (!charges.currency().equals(paidCurrency)) {
            return Optional.of(RefundReason.WRONG_CURRENCY);
        }
        if (charges.total() != amount) {
            return Optional.of(RefundReason.WRONG_AMOUNT);
        }
        times.paidAt = now;
        become(PAID, now, OrderEvents.paid(details(), now));
        return Optional.empty();
    }

    /** Does nothing unless the order still waits for its payment. */
    public void cancel(long byId, Instant now) {
        if (status == PENDING_PAYMENT) {
            times.end(now, byId);
            become(CANCELLED, now, new OrderEvent.Cancelled(id, customerId));
        }
    }

    public void closeIfOverdue(Instant now) {
        if (status == PENDING_PAYMENT && !now.isBefore(times.expiresAt)) {
            times.end(now, null);
            become(CLOSED, now, new OrderEvent.Closed(id, customerId));
        }
    }

    /** A repeat changes nothing, unless it corrects the tracking. */
    public void ship(Supplier<ShipmentNumber> numbers, Tracking given, long byId, Instant now) {
        if (status == PAID) {
            shipment = numbers.get();
            tracking = given;
            times.shippedAt = now;
            times.shippedBy = byId;
            become(SHIPPED, now, OrderEvents.shipped(id, customerId, shipment, given));
        } else if (status != SHIPPED) {
            throw wrongStatus(status, "shipped");
        } else if (!given.equals(Tracking.NONE) && !given.equals(tracking)) {
            tracking = given;
            become(SHIPPED, now, OrderEvents.trackingChanged(id, customerId, given));
        }
    }

    public Refundable refundable() {
        return new Refundable(details(), !refunded.shipping());
    }

    public boolean isPartlyRefunded() {
        return status != REFUNDED && !refunded.isNothing();
    }

    /** For an order of which no part has been refunded. Answers false for a repeat, which changes nothing. */
    public boolean refundWhole(boolean restock, long byId, Instant now) {
        if (status == REFUNDED) {
            return false;
        }
        if (status != PAID && status != SHIPPED) {
            throw wrongStatus(status, "refunded");
        }
        restocked = restock;
        endWith(refundable().all(restock), byId, now);
        return true;
    }

    public void refundPart(long refundId, RefundDecision.Granted part, @Nullable Long byId, Instant now) {
        if (part.isLast()) {
            endWith(part, byId, now);
        } else {
            restocking = part.restockedLines();
            become(status, now, OrderEvents.partlyRefunded(details(), requireNonNull(times.paidAt), refundId, part));
        }
        refunded = refunded.plus(part);
    }

    public static Problem wrongStatus(OrderStatus status, String done) {
        return Problem.conflict("wrong-status", "An order that is " + status + " cannot be " + done + ".")
                .with("orderStatus", status);
    }

    public OrderDetails details() {
        boolean isRefunded = status == REFUNDED;
        Tracking parcel = requireNonNullElse(tracking, Tracking.NONE);
        return new OrderDetails(
                id,
                customerId,
                status,
                lines.stream()
                        .map(line -> line.toDetails(isRefunded ? line.quantity() : refunded.unitsOf(line.sku())))
                        .toList(),
                charges.total(),
                charges.currency(),
                times.createdAt,
                times.expiresAt,
                shipTo,
                pickupStoreId,
                Objects.toString(shipment, null),
                times.history(status, customerId),
                requireNonNullElse(charges.subtotal(), charges.total()),
                charges.discount(),
                charges.shipping(),
                charges.tax(),
                charges.shippingTax(),
                charges.shippingTotal(),
                charges.coupon(),
                charges.shippingMethodId(),
                charges.shippingMethodName(),
                isRefunded ? charges.total() : refunded.amount(),
                parcel.carrier(),
                parcel.trackingNumber(),
                parcel.trackingUrl());
    }

    public long id() {
        return id;
    }

    public long customerId() {
        return customerId;
    }

    List<Line> lines() {
        return lines;
    }

    List<RefundedLine> restocking() {
        return restocking;
    }

    Optional<Change> change() {
        return Optional.ofNullable(change);
    }

    private void become(OrderStatus next, Instant now, OrderEvent event) {
        Assert.state(change == null, "An order changes once in a transaction");
        status = next;
        change = new Change(Long.toString(id), version + 1, now, event, traceParent);
    }

    private void endWith(RefundDecision.Granted last, @Nullable Long byId, Instant now) {
        // A plain amount can end an order, and puts no unit back.
        boolean restocksTheRest =
                last.restock() && last.lines().equals(refundable().all(true).lines());
        OrderEvent event = OrderEvents.refunded(details(), requireNonNull(times.paidAt), restocksTheRest);
        restocking = last.restockedLines();
        times.end(now, byId);
        become(REFUNDED, now, event);
    }
}
