package dev.hotcart.order.payment;

import dev.hotcart.order.RefundEvent;
import dev.hotcart.order.RefundReason;
import dev.hotcart.order.lifecycle.Order;
import dev.hotcart.outbox.Change;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Money that was received. It pays for an order or is a refund; after a refund of that order, it is both. */
@SuppressWarnings("UnusedVariable") // Hibernate reads the fields that only queries need.
@Entity
@Table(name = "payment")
class Payment {

    @Id
    private long id;

    private String paymentId;
    private String namedOrderId;
    private @Nullable Long paidOrderId;
    private long amount;
    private String currency;
    private Instant receivedAt;

    @Enumerated(EnumType.STRING)
    private @Nullable RefundStatus refundStatus;

    @Enumerated(EnumType.STRING)
    private @Nullable RefundReason refundReason;

    private @Nullable Long refundedBy;

    protected Payment() {}

    Payment(long id, PaymentNotice notice, Instant receivedAt) {
        this.id = id;
        this.paymentId = notice.paymentId();
        this.namedOrderId = notice.orderId();
        this.amount = notice.amount();
        this.currency = notice.currency().toUpperCase(Locale.ROOT);
        this.receivedAt = receivedAt;
    }

    /** Answers the event of the refund, if the order will not take this payment. */
    Optional<Change> applyTo(@Nullable Order order) {
        if (order == null) {
            return refundFor(RefundReason.UNKNOWN_ORDER, receivedAt);
        }
        Optional<RefundReason> refusal = order.pay(amount, currency, receivedAt);
        if (refusal.isEmpty()) {
            paidOrderId = order.id();
        }
        return refusal.flatMap(reason -> refundFor(reason, receivedAt));
    }

    Optional<Change> refundWithItsOrder(long byId, Instant now) {
        refundedBy = byId;
        return refundFor(RefundReason.ORDER_REFUNDED, now);
    }

    private Optional<Change> refundFor(RefundReason reason, Instant now) {
        if (refundStatus != null) {
            return Optional.empty();
        }
        refundStatus = RefundStatus.DUE;
        refundReason = reason;
        return Optional.of(new Change(
                paymentId, 1, now, new RefundEvent.Due(paymentId, namedOrderId, amount, currency, reason, id)));
    }

    /** Whether it goes back whole. That refund has this row's id. */
    boolean isRefund() {
        return refundStatus != null;
    }

    Optional<PartRefunds.State> wholeRefund() {
        return Optional.ofNullable(refundStatus).map(status -> new PartRefunds.State(id, amount, status, null));
    }

    Optional<RefundEvent> settleRefund() {
        if (refundStatus != RefundStatus.DUE) {
            return Optional.empty();
        }
        refundStatus = RefundStatus.SETTLED;
        return Optional.of(new RefundEvent.Settled(paymentId, namedOrderId, id));
    }

    void reopenRefund() {
        refundStatus = RefundStatus.DUE;
    }

    String namedOrderId() {
        return namedOrderId;
    }

    long amount() {
        return amount;
    }

    String currency() {
        return currency;
    }

    long id() {
        return id;
    }

    String paymentId() {
        return paymentId;
    }

    Optional<Long> paidOrderId() {
        return Optional.ofNullable(paidOrderId);
    }
}
