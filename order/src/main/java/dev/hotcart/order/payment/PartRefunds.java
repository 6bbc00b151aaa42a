package dev.hotcart.order.payment;

import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.lifecycle.RefundDecision;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

/** The refunds of parts of orders. Whoever writes one holds its payment's row, which puts its events in order. */
@Repository
class PartRefunds {

    /** The request that made a refund. */
    record Origin(
            @Nullable Long byId,
            @Nullable String key,
            @Nullable String fingerprint) {}

    record Earlier(long id, String fingerprint) {}

    record State(
            long id,
            long amount,
            RefundStatus status,
            @Nullable String settledBy) {}

    private final JdbcClient jdbc;
    private final JsonMapper json;

    PartRefunds(JdbcClient jdbc, JsonMapper json) {
        this.jdbc = jdbc;
        this.json = json;
    }

    /** A refund of nothing but free units is settled at once. */
    void insert(long id, OrderDetails order, RefundDecision.Granted part, Origin origin, Instant now) {
        jdbc.sql("""
                INSERT INTO order_refund (id, order_id, admin_id, idempotency_key, fingerprint, amount, currency, units,
                                          shipping, restocked, status, created_at)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""")
                .param(id)
                .param(order.id())
                .param(origin.byId())
                .param(origin.key())
                .param(origin.fingerprint())
                .param(part.amount())
                .param(order.currency())
                .param(json.writeValueAsString(part.lines()))
                .param(part.shipping())
                .param(part.restock())
                .param((part.amount() == 0 ? RefundStatus.SETTLED : RefundStatus.DUE).name())
                .param(now)
                .update();
    }

    Optional<Earlier> under(IdempotencyKey key) {
        return jdbc.sql("SELECT id, fingerprint FROM order_refund WHERE admin_id = ? AND idempotency_key = ?")
                .params(key.callerId(), key.value())
                .query((row, _) -> new Earlier(row.getLong(1), row.getString(2)))
                .optional();
    }

    /** Those that move money, oldest first. */
    List<State> of(long orderId) {
        return jdbc.sql(
                        "SELECT id, amount, status, settled_by FROM order_refund WHERE order_id = ? AND amount > 0 ORDER BY id")
                .param(orderId)
                .query((row, _) -> new State(
                        row.getLong(1), row.getLong(2), RefundStatus.valueOf(row.getString(3)), row.getString(4)))
                .list();
    }

    /** Its one whole refund, or else the parts of its order. */
    List<State> allOf(Payment payment) {
        return payment.wholeRefund()
                .map(List::of)
                .orElseGet(() -> of(payment.paidOrderId().orElseThrow()));
    }

    void reopen(long id) {
        jdbc.sql("UPDATE order_refund SET status = 'DUE' WHERE id = ?")
                .param(id)
                .update();
    }

    void settle(long id, @Nullable String settledBy) {
        jdbc.sql("UPDATE order_refund SET status = 'SETTLED', settled_by = ? WHERE id = ?")
                .param(settledBy)
                .param(id)
                .update();
    }
}
