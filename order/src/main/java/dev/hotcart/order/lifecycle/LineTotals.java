package dev.hotcart.order.lifecycle;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** What orders' lines add up to, worked out by MySQL. One order can have 2,000 lines, so they are not loaded lightly. */
@Repository
public class LineTotals {

    /** How many lines an order {@code o} has. It reads one row, however many there are. */
    static final String COUNT =
            "(SELECT position + 1 FROM order_line WHERE order_id = o.id ORDER BY order_id DESC, position DESC LIMIT 1)";

    /** Whether an order {@code o} has a unit that no refund has named. */
    static final String HAS_UNITS = """
            (o.refunded_units IS NULL OR EXISTS (SELECT 1 FROM order_line l WHERE l.order_id = o.id
                AND l.quantity > COALESCE(JSON_EXTRACT(o.refunded_units, CONCAT('$.', JSON_QUOTE(l.sku))), 0)))""";

    private final JdbcClient jdbc;

    LineTotals(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Leaves out the orders that do not exist. */
    public Map<Long, Integer> counts(Collection<Long> orderIds) {
        Map<Long, Integer> counts = new HashMap<>();
        forEachRow(
                "SELECT id, " + COUNT + " FROM orders o WHERE id IN (:ids)",
                orderIds,
                row -> counts.put(row.getLong(1), row.getInt(2)));
        return counts;
    }

    SortedMap<String, Long> unitsBySku(Collection<Long> orderIds) {
        SortedMap<String, Long> units = new TreeMap<>();
        forEachRow(
                "SELECT sku, SUM(quantity) FROM order_line WHERE order_id IN (:ids) GROUP BY sku",
                orderIds,
                row -> units.put(row.getString(1), row.getLong(2)));
        return units;
    }

    /** Those of the orders that have any of these SKUs. */
    List<Long> withAnyOf(Collection<?> skus, Collection<Long> orderIds) {
        return jdbc.sql("SELECT DISTINCT order_id FROM order_line WHERE order_id IN (:ids) AND sku IN (:skus)")
                .param("ids", orderIds)
                .param("skus", skus)
                .query((row, _) -> row.getLong(1))
                .list();
    }

    private void forEachRow(String sql, Collection<Long> orderIds, RowCallbackHandler action) {
        if (!orderIds.isEmpty()) {
            jdbc.sql(sql).param("ids", orderIds).query(action);
        }
    }
}
