package dev.hotcart.order;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

/** The orders that were paid and the money that went back, for whoever keeps books. It reads in the caller's transaction. */
@Repository
public class Takings {
    public record Refund(long id, long orderId, Instant at, long amount, List<RefundedLine> lines, boolean shipping) {}

    private static final List<OrderStatus> ONCE_PAID =
            List.of(OrderStatus.PAID, OrderStatus.SHIPPED, OrderStatus.REFUNDED);
    private static final String OF_AN_ORDER = "reason = 'ORDER_REFUNDED'";

    private final JdbcClient jdbc;
    private final JsonMapper json;

    Takings(JdbcClient jdbc, JsonMapper json) {
        this.jdbc = jdbc;
        this.json = json;
    }

    /** Order ids, ascending. It steps over no unpaid order, however many there are. */
    public List<Long> paidAfter(long orderId, int most) {
        String ranges = ONCE_PAID.stream()
                .map(status -> "(SELECT id FROM orders FORCE INDEX (by_status) WHERE status = '" + status
                        + "' AND id > :after ORDER BY id LIMIT :most)")
                .collect(joining(" UNION ALL "));
        return jdbc.sql(ranges + " ORDER BY id LIMIT :most")
                .param("after", orderId)
                .param("most", most)
                .query((row, _) -> row.getLong(1))
                .list();
    }

    public List<Long> paidBy(long customerId) {
        return jdbc.sql(
                        "SELECT id FROM orders FORCE INDEX (one_per_key) WHERE customer_id = ? AND paid_at IS NOT NULL ORDER BY id")
                .param(customerId)
                .query((row, _) -> row.getLong(1))
                .list();
    }

    /** The id of the oldest order that can still be paid. */
    public Optional<Long> oldestUnpaid() {
        return jdbc.sql(
                        "SELECT id FROM orders FORCE INDEX (by_status) WHERE status = 'PENDING_PAYMENT' ORDER BY id LIMIT 1")
                .query((row, _) -> row.getLong(1))
                .optional();
    }

    /** The order of each refund that moves money, by ascending refund id. */
    public SortedMap<Long, Long> refundedAfter(long refundId, int most) {
        SortedMap<Long, Long> orders = new TreeMap<>();
        jdbc.sql("SELECT id, order_id FROM refund WHERE id > ? AND amount > 0 AND " + OF_AN_ORDER
                        + " ORDER BY id LIMIT ?")
                .params(refundId, most)
                .query(row -> {
                    orders.put(row.getLong(1), row.getLong(2));
                });
        return orders;
    }

    /** Oldest first, with those of nothing but units. */
    public List<Refund> refundsOf(Collection<Long> orderIds) {
        return orderIds.isEmpty()
                ? List.of()
                : jdbc.sql(
                                "SELECT id, order_id, created_at, amount, units, shipping FROM refund WHERE order_id IN (:ids) AND "
                                        + OF_AN_ORDER + " ORDER BY id")
                        .param("ids", orderIds.stream().map(String::valueOf).toList())
                        .query((row, _) -> new Refund(
                                row.getLong(1),
                                row.getLong(2),
                                row.getTimestamp(3).toInstant(),
                                row.getLong(4),
                                List.of(json.readValue(
                                        requireNonNullElse(row.getString(5), "[]"), RefundedLine[].class)),
                                row.getBoolean(6)))
                        .list();
    }
}
