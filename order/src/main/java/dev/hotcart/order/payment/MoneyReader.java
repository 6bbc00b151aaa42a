package dev.hotcart.order.payment;

import static java.util.Comparator.comparingLong;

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
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

/** Shows the admin payments and refunds. A refund is a row of {@code payment} or one of {@code order_refund}. */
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

    private static final String WHOLE = """
            SELECT id, payment_id, named_order_id AS order_id, amount, currency, refund_reason AS reason,
                   refund_status AS status, received_at, NULL AS units, NULL AS shipping, NULL AS restocked,
                   refunded_by, (SELECT failure FROM refund_delivery WHERE refund_id = id) AS failure
            FROM payment
            WHERE refund_status IN (:statuses) AND id BETWEEN :firstId AND :lastId
              AND (:orderId IS NULL OR named_order_id = :orderId)
            ORDER BY id DESC LIMIT :rows""";

    /** A list leaves out a refund's lines, which can be 2,000, and the refunds that move no money. */
    private static final String PARTS = """
            SELECT r.id, p.payment_id, r.order_id, r.amount, r.currency, 'ORDER_REFUNDED' AS reason, r.status,
                   COALESCE(p.received_at, r.created_at) AS received_at, IF(:isList, NULL, r.units) AS units,
                   r.shipping, r.restocked, r.admin_id AS refunded_by,
                   (SELECT failure FROM refund_delivery WHERE refund_id = r.id) AS failure
            FROM order_refund r LEFT JOIN payment p ON p.paid_order_id = r.order_id
            WHERE r.status IN (:statuses) AND r.id BETWEEN :firstId AND :lastId AND (r.amount > 0 OR NOT :isList)
              AND (:orderId IS NULL OR r.order_id = CAST(:orderId AS SIGNED))
            ORDER BY r.id DESC LIMIT :rows""";

    private final JdbcClient jdbc;
    private final JsonMapper json;

    MoneyReader(JdbcClient jdbc, JsonMapper json) {
        this.jdbc = jdbc;
        this.json = json;
    }

    Refund refund(long id) {
        return findRefund(id).orElseThrow(() -> Problem.notFound("refund"));
    }

    Optional<Refund> findRefund(long id) {
        return refunds(null, null, id, id, 1).stream().findFirst();
    }

    Page<Refund> refunds(@Nullable RefundStatus status, @Nullable String orderId, Paging paging) {
        return paging.toPage(refunds(status, orderId, 0, paging.beforeId() - 1, paging.rowsToRead()), Refund::id);
    }

    PaymentDetails payment(long id) {
        return payments(null, id, id, 1).stream().findFirst().orElseThrow(() -> Problem.notFound("payment"));
    }

    Page<PaymentDetails> payments(@Nullable String orderId, Paging paging) {
        return paging.toPage(payments(orderId, 0, paging.beforeId() - 1, paging.rowsToRead()), PaymentDetails::id);
    }

    private List<Refund> refunds(
            @Nullable RefundStatus status, @Nullable String orderId, long firstId, long lastId, int rows) {
        List<String> statuses = Stream.of(RefundStatus.values())
                .filter(each -> status == null || each == status)
                .map(Enum::name)
                .toList();
        return Stream.of(WHOLE, PARTS)
                .flatMap(sql -> select(sql, orderId, firstId, lastId, rows)
                        .param("statuses", statuses)
                        .param("isList", rows > 1)
                        .query((row, _) -> toRefund(row))
                        .list()
                        .stream())
                .sorted(comparingLong(Refund::id).reversed())
                .toList();
    }

    private List<PaymentDetails> payments(@Nullable String orderId, long firstId, long lastId, int rows) {
        return select("""
                SELECT p.id, payment_id, named_order_id AS order_id, amount, p.currency, received_at,
                       paid_order_id IS NOT NULL AS accepted, IF(refund_status IS NULL, refunded_amount, amount) AS refunded
                FROM payment p LEFT JOIN orders o ON o.id = paid_order_id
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

    private Refund toRefund(ResultSet row) throws SQLException {
        String units = row.getString("units");
        RefundStatus status = RefundStatus.valueOf(row.getString("status"));
        return new Refund(
                row.getLong("id"),
                row.getString("payment_id"),
                row.getString("order_id"),
                row.getLong("amount"),
                row.getString("currency"),
                RefundReason.valueOf(row.getString("reason")),
                status,
                row.getTimestamp("received_at").toInstant(),
                units == null ? null : List.of(json.readValue(units, RefundedLine[].class)),
                (Boolean) row.getObject("shipping"),
                (Boolean) row.getObject("restocked"),
                row.getObject("refunded_by", Long.class),
                status == RefundStatus.DUE ? row.getString("failure") : null);
    }
}
