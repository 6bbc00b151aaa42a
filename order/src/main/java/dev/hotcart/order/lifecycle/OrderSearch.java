package dev.hotcart.order.lifecycle;

import dev.hotcart.common.Ids;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.order.OrderStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Finds a page's orders and their sizes through an index, whatever the filter. */
@Repository
class OrderSearch {

    record Hit(long id, int lines) {}

    /** An id tells when it was made, which is this long after its order's {@code created_at} at most. */
    private static final Duration ID_LAG = Duration.ofMinutes(1);

    /** Left to itself, MySQL walks the primary key for any ORDER BY id with a LIMIT. */
    private static final String NEWEST = "SELECT id, " + LineTotals.COUNT + """
             FROM orders o FORCE INDEX (%s)
            WHERE id >= :firstId AND id < :beforeId
              AND %s
              AND (:status IS NULL OR status = :status)
              AND (:since IS NULL OR created_at >= :since)
              AND (:until IS NULL OR created_at < :until) AND %s
            ORDER BY id DESC LIMIT :rows""";

    private final JdbcClient jdbc;

    OrderSearch(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    List<Hit> find(List<Long> customerIds, OrderFilter filter, Paging paging) {
        Instant from = filter.from();
        Instant to = filter.to();
        if (from != null && to != null && to.isBefore(from)) {
            throw Problem.invalid("to", "must not be before from");
        }
        String index = !customerIds.isEmpty() ? "one_per_key" : filter.status() != null ? "by_status" : "PRIMARY";
        boolean isForShipping = filter.status() == OrderStatus.PAID && customerIds.isEmpty();
        return jdbc.sql(NEWEST.formatted(
                        index,
                        customerIds.isEmpty() ? "TRUE" : "customer_id IN (:customerIds)",
                        isForShipping ? "NOT dispute <=> 'OPEN' AND " + LineTotals.HAS_UNITS : "TRUE"))
                .param("firstId", from == null ? 0 : Ids.firstAt(from))
                .param(
                        "beforeId",
                        Math.min(paging.beforeId(), to == null ? Long.MAX_VALUE : Ids.firstAt(to.plus(ID_LAG))))
                .param("customerIds", customerIds)
                .param("status", Objects.toString(filter.status(), null))
                .param("since", from)
                .param("until", to)
                .param("rows", paging.rowsToRead())
                .query((row, _) -> new Hit(row.getLong(1), row.getInt(2)))
                .list();
    }
}
