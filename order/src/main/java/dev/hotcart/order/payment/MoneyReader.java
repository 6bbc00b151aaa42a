package dev.hotcart.order.payment;

import dev.hotcart.common.AsString;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.order.RefundReason;
import dev.hotcart.order.RefundedLine;
import io.swagger.v3.oas.annotations.media.Schema;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

/** Shows the admin payments and refunds.  */
@Repository
class MoneyReader {

    @Schema(name = "Payment")
    record PaymentDetails(
            @AsString long id,
            String paymentId,
            @Schema(description = "As the provider gave it") String orderId,
            long amount,
            String currency,
            Instant receivedAt,

            @Schema(description = "False if it was late, second, wrong or for no order")
            boolean accepted,

            @Schema(description = "What has gone back, or is due to")
            long refunded) {}

    /** A list leaves out a refund's lines, which can be 2,000, and the refunds that move no money. */
    private static final String REFUNDS = """
            SELECT r.id, r.payment_id, r.order_id, r.amount, r.currency, r.reason, r.status, r.shipping, r.restocked, r.by_id,
                r.failure, r.created_at, COALESCE(p.received_at, r.created_at) AS received_at, IF(:isList, NULL, r.units) AS units
            FROM refund r LEFT JOIN payment p USING (payment_id)
            WHERE r.id BETWEEN :firstId AND :lastId AND (%s OR NOT :isList)
                AND (:status IS NULL OR r.status = :status) AND (:orderId IS NULL OR r.order_id = :orderId)
            ORDER BY r.id DESC LIMIT :rows""".formatted(RefundTable.MOVES_MONEY);

    private final JdbcClient jdbc;
    private final JsonMapper json;

    MoneyReader(JdbcClient jdbc, JsonMapper json) {
        this.jdbc = jdbc;
        this.json = json;
    }

    RefundDetails refund(long id) {
        return findRefund(id).orElseThrow(() -> Problem.notFound("refund"));
    }

    Optional<RefundDetails> findRefund(long id) {
        return refunds(null, null, id, id, 1).stream().findFirst();
    }

    Page<RefundDetails> refunds(@Nullable RefundStatus status, @Nullable String orderId, Paging paging) {
        return paging.toPage(
                refunds(status, orderId, 0, paging.beforeId() - 1, paging.rowsToRead()), RefundDetails::id);
    }

    PaymentDetails payment(long id) {
        return payments(null, id, id, 1).stream().findFirst().orElseThrow(() -> Problem.notFound("payment"));
    }

    Page<PaymentDetails> payments(@Nullable String orderId, Paging paging) {
        return paging.toPage(payments(orderId, 0, paging.beforeId() - 1, paging.rowsToRead()), PaymentDetails::id);
    }

    private List<RefundDetails> refunds(
            @Nullable RefundStatus status, @Nullable String orderId, long firstId, long lastId, int rows) {
        return select(REFUNDS, orderId, firstId, lastId, rows)
                .param("status", Objects.toString(status, null))
                .param("isList", rows > 1)
                .query((row, _) -> toRefund(row))
                .list();
    }

    private List<PaymentDetails> payments(@Nullable String orderId, long firstId, long lastId, int rows) {
        return select("""
                SELECT p.id, payment_id, named_order_id AS order_id, amount, p.currency, received_at,
                       paid_order_id IS NOT NULL AS accepted,
                    (SELECT COALESCE(SUM(r.amount), 0) FROM refund r WHERE r.payment_id = p.payment_id) AS refunded
                FROM payment p
                WHERE p.id BETWEEN :firstId AND :lastId AND (:orderId IS NULL OR named_order_id = :orderId)
                ORDER BY p.id DESC LIMIT :rows""", orderId, firstId, lastId, rows)
                .query(new DataClassRowMapper<>(PaymentDetails.class))
                .list();
    }

    private JdbcClient.StatementSpec select(String sql, @Nullable String orderId, long firstId, long lastId, int rows) {
        return jdbc.sql(sql)
                .param("orderId", orderId)
                .param("firstId", firstId)
                .param("lastId", lastId)
                .param("rows", rows);
    }

    private RefundDetails toRefund(ResultSet row) throws SQLException {
        String units = row.getString("units");
        RefundStatus status = RefundStatus.valueOf(row.getString("status"));
        return new RefundDetails(
                row.getLong("id"),
                row.getString("payment_id"),
                row.getString("order_id"),
                row.getLong("amount"),
                row.getString("currency"),
                RefundReason.valueOf(row.getString("reason")),
                status,
                row.getTimestamp("received_at").toInstant(),
                row.getTimestamp("created_at").toInstant(),
                units == null ? null : List.of(json.readValue(units, RefundedLine[].class)),
                (Boolean) row.getObject("shipping"),
                (Boolean) row.getObject("restocked"),
                row.getObject("by_id", Long.class),
                status == RefundStatus.DUE ? row.getString("failure") : null);
    }
}
