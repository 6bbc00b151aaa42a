package dev.hotcart.aftersale.returns;

import dev.hotcart.aftersale.ReturnEvent;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.customer.CustomerRecords;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

/** Whoever writes a return holds its order's lock. */
@Repository
class ReturnTable implements CustomerRecords {
    private static final int MAX_PAGE_LINES = 2_000;

    private final JdbcClient jdbc;
    private final JsonMapper json;

    ReturnTable(JdbcClient jdbc, JsonMapper json) {
        this.jdbc = jdbc;
        this.json = json;
    }

    void insert(Return asked, String key) {
        jdbc.sql(
                        "INSERT INTO order_return (id, order_id, customer_id, idempotency_key, status, units, reason, created_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)")
                .params(
                        asked.id(),
                        asked.orderId(),
                        asked.customerId(),
                        key,
                        asked.status().name(),
                        json.writeValueAsString(asked.lines()),
                        asked.reason(),
                        asked.createdAt())
                .update();
    }

    void update(Return decided) {
        jdbc.sql(
                        "UPDATE order_return SET status = ?, decided_at = ?, decided_by = ?, decline_reason = ?, refund_id = ?, restocked = ? WHERE id = ?")
                .params(Arrays.asList(
                        decided.status().name(),
                        decided.decidedAt(),
                        decided.decidedBy(),
                        decided.declineReason(),
                        decided.refundId(),
                        decided.restocked(),
                        decided.id()))
                .update();
    }

    Return get(long id) {
        return where("id = ?", id).stream().findFirst().orElseThrow(() -> Problem.notFound("return"));
    }

    Optional<Return> under(long customerId, String key) {
        return where("customer_id = ? AND idempotency_key = ?", customerId, key).stream()
                .findFirst();
    }

    List<Return> of(long orderId) {
        return where("order_id = ? ORDER BY id DESC", orderId);
    }

    Page<Return> list(Return.@Nullable Status status, @Nullable Long orderId, Paging paging) {
        List<Return> rows = jdbc.sql("""
      SELECT * FROM order_return WHERE id < :before AND (:status IS NULL OR status = :status) AND (:order IS NULL OR order_id = :order)
      ORDER BY id DESC LIMIT :rows""")
                .param("before", paging.beforeId())
                .param("status", Objects.toString(status, null))
                .param("order", orderId)
                .param("rows", paging.rowsToRead())
                .query((row, _) -> read(row))
                .list();
        return paging.toPage(rows, Return::id, each -> each.lines().size(), MAX_PAGE_LINES);
    }

    @Override
    public void releaseHolds(long customerId, long byId) {
        // A return keeps no stock from anyone.
    }

    /** Free text can hold anything. */
    @Override
    public void erase(long customerId) {
        jdbc.sql("UPDATE order_return SET reason = '', decline_reason = NULL WHERE customer_id = ?")
                .param(customerId)
                .update();
    }

    private List<Return> where(String condition, Object... values) {
        return jdbc.sql("SELECT * FROM order_return WHERE " + condition)
                .params(values)
                .query((row, _) -> read(row))
                .list();
    }

    private Return read(ResultSet row) throws SQLException {
        Timestamp decidedAt = row.getTimestamp("decided_at");
        return new Return(
                row.getLong("id"),
                row.getLong("order_id"),
                row.getLong("customer_id"),
                Return.Status.valueOf(row.getString("status")),
                List.of(json.readValue(row.getString("units"), ReturnEvent.Units[].class)),
                row.getString("reason"),
                row.getTimestamp("created_at").toInstant(),
                decidedAt == null ? null : decidedAt.toInstant(),
                row.getObject("decided_by", Long.class),
                row.getString("decline_reason"),
                row.getObject("refund_id", Long.class),
                row.getObject("restocked", Boolean.class));
    }
}
