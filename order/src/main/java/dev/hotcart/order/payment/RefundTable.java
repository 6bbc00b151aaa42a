package dev.hotcart.order.payment;

import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.order.domain.RefundDecision;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

/** Whoever writes a refund holds its payment's row. */
@Repository
class RefundTable {

    /** The request that made a refund. */
    record Origin(
            @Nullable Long byId,
            @Nullable String key,
            @Nullable String fingerprint) {
        static final Origin THE_SHOP = new Origin(null, null, null);
    }

    /** @param ofOrder null for a payment that paid for nothing */
    record NewRefund(Refund refund, RefundDecision.@Nullable Granted ofOrder, Origin origin) {}

    record Earlier(long id, String fingerprint) {}

    /** Leaves out the refunds of nothing but units. */
    static final String MOVES_MONEY = "(r.amount > 0 OR r.units IS NULL)";

    private final JdbcTemplate template;
    private final JdbcClient jdbc;
    private final JsonMapper json;

    RefundTable(JdbcTemplate template, JdbcClient jdbc, JsonMapper json) {
        this.template = template;
        this.jdbc = jdbc;
        this.json = json;
    }

    void insert(List<NewRefund> refunds, Instant now) {
        MultiRowInsert insert = new MultiRowInsert("""
                refund (id, payment_id, order_id, amount, currency, reason, status, reference, units, shipping, restocked,
                    by_id, idempotency_key, fingerprint, created_at)""");
        for (NewRefund each : refunds) {
            Refund refund = each.refund();
            RefundDecision.Granted goods = each.ofOrder();
            insert.add(
                    refund.id(),
                    refund.paymentId(),
                    refund.orderId(),
                    refund.amount(),
                    refund.currency(),
                    refund.reason().name(),
                    refund.status().name(),
                    refund.reference(),
                    goods == null ? null : json.writeValueAsString(goods.lines()),
                    goods == null ? null : goods.shipping(),
                    goods == null ? null : goods.restock(),
                    each.origin().byId(),
                    each.origin().key(),
                    each.origin().fingerprint(),
                    now);
        }
        insert.execute(template);
    }

    void update(Refund refund) {
        template.update(
                "UPDATE refund SET status = ?, settled_by = ?, failures = ?, failure = ?, reference = ? WHERE id = ?",
                refund.status().name(),
                refund.settledBy(),
                refund.failures(),
                refund.failure(),
                refund.reference(),
                refund.id());
    }

    Optional<Earlier> under(IdempotencyKey key) {
        return jdbc.sql("SELECT id, fingerprint FROM refund WHERE by_id = ? AND idempotency_key = ?")
                .params(key.callerId(), key.value())
                .query(Earlier.class)
                .optional();
    }

    /** Oldest first. */
    List<Refund> of(String paymentId) {
        return template.query("""
                SELECT id, payment_id, order_id, amount, currency, reason, status, settled_by, failures, failure, reference
                FROM refund r WHERE payment_id = ? AND %s ORDER BY id""".formatted(MOVES_MONEY), new DataClassRowMapper<>(Refund.class), paymentId);
    }
}
