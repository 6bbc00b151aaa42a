package dev.hotcart.order.payment;

import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.order.RefundEvent;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.Outbox;
import java.time.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** A payment's row is also the lock for its refunds, which puts their events in order. */
@Repository
class PaymentTable {

    private final JdbcTemplate template;
    private final JdbcClient jdbc;
    private final Outbox outbox;
    private final Clock clock;

    PaymentTable(JdbcTemplate template, JdbcClient jdbc, Outbox outbox, Clock clock) {
        this.template = template;
        this.jdbc = jdbc;
        this.outbox = outbox;
        this.clock = clock;
    }

    Set<String> knownAmong(List<String> paymentIds) {
        Set<String> known = new HashSet<>();
        if (!paymentIds.isEmpty()) {
            jdbc.sql("SELECT payment_id FROM payment WHERE payment_id IN (:ids)")
                    .param("ids", paymentIds)
                    .query(row -> {
                        known.add(row.getString(1));
                    });
        }
        return known;
    }

    /** One that paid for nothing starts with the event of its refund, which the caller publishes. */
    void insert(List<Payment> payments) {
        MultiRowInsert insert = new MultiRowInsert(
                "payment (id, payment_id, named_order_id, paid_order_id, amount, currency, received_at, refund_events)");
        payments.forEach(payment -> insert.add(
                payment.id(),
                payment.paymentId(),
                payment.namedOrderId(),
                payment.paidOrderId(),
                payment.amount(),
                payment.currency(),
                payment.receivedAt(),
                payment.paidOrderId() == null ? 1 : 0));
        insert.execute(template);
    }

    Optional<Payment> lock(String paymentId) {
        return lockWhere("payment_id", paymentId);
    }

    /** A free order has none. */
    Optional<Payment> lockOfOrder(long orderId) {
        return lockWhere("paid_order_id", orderId);
    }

    /** As the payment's next version. */
    void publish(String paymentId, RefundEvent event) {
        template.update("UPDATE payment SET refund_events = refund_events + 1 WHERE payment_id = ?", paymentId);
        long version = jdbc.sql("SELECT refund_events FROM payment WHERE payment_id = ?")
                .param(paymentId)
                .query(Long.class)
                .single();
        outbox.publish(new Change(paymentId, version, clock.instant(), event));
    }

    private Optional<Payment> lockWhere(String column, Object value) {
        return jdbc.sql("SELECT * FROM payment WHERE " + column + " = ? FOR UPDATE")
                .param(value)
                .query(Payment.class)
                .optional();
    }
}
