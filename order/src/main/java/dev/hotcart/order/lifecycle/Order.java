package dev.hotcart.order.lifecycle;

import static dev.hotcart.order.OrderStatus.CANCELLED;
import static dev.hotcart.order.OrderStatus.CLOSED;
import static dev.hotcart.order.OrderStatus.PAID;
import static dev.hotcart.order.OrderStatus.PENDING_PAYMENT;
import static dev.hotcart.order.OrderStatus.REFUNDED;
import static dev.hotcart.order.OrderStatus.SHIPPED;
import static java.util.Objects.requireNonNull;

import dev.hotcart.common.Problem;
import dev.hotcart.order.Address;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderEvent;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.RefundReason;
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
import java.util.stream.Stream;
import org.hibernate.annotations.BatchSize;
import org.hibernate.annotations.Immutable;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;
import org.springframework.util.Assert;

/**
 * A placed order. Each verb guards its own change of status, and notes the event from which {@link OrderTransactions}
 * moves the stock. Repeating a verb changes nothing.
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
    @BatchSize(size = 256)
    private List<Line> lines;

    @Column(updatable = false)
    private long total;

    @Column(updatable = false)
    private String currency;

    @Column(updatable = false)
    @JdbcTypeCode(SqlTypes.JSON)
    @Immutable
    private @Nullable Address shipTo;

    @Column(updatable = false)
    private @Nullable Long pickupStoreId;

    @Column(updatable = false)
    private Instant createdAt;

    @Column(updatable = false)
    private Instant expiresAt;

    private @Nullable Instant paidAt;
    private @Nullable Instant shippedAt;

    /** When it was cancelled, closed or refunded. */
    private @Nullable Instant endedAt;

    private @Nullable ShipmentNumber shipment;
    private boolean restocked;

    /** All of an order's events continue the trace in which it was placed. */
    @Column(updatable = false)
    private @Nullable String traceParent;

    @Version
    private long version;

    /** An order changes at most once in a transaction. */
    @Transient
    private @Nullable Change change;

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
        if (!currency.equals(paidCurrency)) {
            return Optional.of(RefundReason.WRONG_CURRENCY);
        }
        if (total != amount) {
            return Optional.of(RefundReason.WRONG_AMOUNT);
        }
        paidAt = now;
        become(PAID, now, new OrderEvent.Paid(id, customerId, items(), total, currency, now));
        return Optional.empty();
    }

    /** Does nothing unless the order still waits for its payment. */
    public void cancel(Instant now) {
        if (status == PENDING_PAYMENT) {
            endedAt = now;
            become(CANCELLED, now, new OrderEvent.Cancelled(id, customerId));
        }
    }

    public void closeIfOverdue(Instant now) {
        if (status == PENDING_PAYMENT && !now.isBefore(expiresAt)) {
            endedAt = now;
            become(CLOSED, now, new OrderEvent.Closed(id, customerId));
        }
    }

    public void ship(Supplier<ShipmentNumber> numbers, Instant now) {
        if (status == PAID) {
            shipment = numbers.get();
            shippedAt = now;
            become(SHIPPED, now, new OrderEvent.Shipped(id, customerId, shipment.toString()));
        } else if (status != SHIPPED) {
            throw wrongStatus(status, "shipped");
        }
    }

    public void refund(boolean restock, Instant now) {
        if (status == PAID || status == SHIPPED) {
            restocked = restock;
            endedAt = now;
            become(
                    REFUNDED,
                    now,
                    new OrderEvent.Refunded(id, customerId, items(), total, currency, requireNonNull(paidAt), restock));
        } else if (status != REFUNDED) {
            throw wrongStatus(status, "refunded");
        }
    }

    public static Problem wrongStatus(OrderStatus status, String done) {
        return Problem.conflict("wrong-status", "An order that is " + status + " cannot be " + done + ".")
                .with("orderStatus", status);
    }

    public OrderDetails details() {
        List<OrderDetails.Step> history = Stream.of(
                        step(PENDING_PAYMENT, createdAt),
                        step(PAID, paidAt),
                        step(SHIPPED, shippedAt),
                        step(status, endedAt))
                .flatMap(Optional::stream)
                .toList();
        return new OrderDetails(
                id,
                customerId,
                status,
                lines.stream().map(Line::toDetails).toList(),
                total,
                currency,
                createdAt,
                expiresAt,
                shipTo,
                pickupStoreId,
                Objects.toString(shipment, null),
                history);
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

    Optional<Change> change() {
        return Optional.ofNullable(change);
    }

    private void become(OrderStatus next, Instant now, OrderEvent event) {
        Assert.state(change == null, "An order changes once in a transaction");
        status = next;
        change = new Change(Long.toString(id), version + 1, now, event, traceParent);
    }

    private List<OrderEvent.Item> items() {
        return lines.stream().map(Line::toItem).toList();
    }

    private static Optional<OrderDetails.Step> step(OrderStatus status, @Nullable Instant at) {
        return Optional.ofNullable(at).map(time -> new OrderDetails.Step(status, time));
    }
}
