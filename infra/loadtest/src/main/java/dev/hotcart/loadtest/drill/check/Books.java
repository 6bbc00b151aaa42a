package dev.hotcart.loadtest.drill.check;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import dev.hotcart.loadtest.drill.rig.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rows of one drill in MySQL. */
public record Books(
        List<Order> orders,
        List<Stock> stock,
        List<Adjustment> adjustments,
        List<Payment> payments,
        List<Refund> refunds,
        long couponUses,
        Map<String, Long> productVersions) {

    public record Line(String sku, long unitPrice, long quantity, long total) {}

    /** {@code endedAt} is when it was cancelled or closed. */
    public record Order(
            String id,
            String customerId,
            String key,
            String status,
            List<Line> lines,
            long total,
            boolean hasCoupon,
            Instant createdAt,
            Instant expiresAt,
            @Nullable Instant endedAt) {

        long unitsOf(String sku) {
            return lines.stream()
                    .filter(line -> line.sku().equals(sku))
                    .mapToLong(Line::quantity)
                    .sum();
        }

        boolean is(String wanted) {
            return status.equals(wanted);
        }
    }

    public record Stock(String sku, long received, long available, long sold) {}

    public record Adjustment(String id, String key, String sku, long delta, Instant createdAt) {}

    public record Payment(String id, @Nullable String paidOrderId, boolean refundDue) {}

    /** Of one unit, which went back into stock. */
    public record Refund(String id, String key, String orderId, String sku, long amount, Instant createdAt) {}

    public static Books read(Database mysql, String prefix) {
        String ours = prefix + "%";
        return new Books(
                readOrders(mysql, ours),
                mysql.query(
                        "SELECT sku, received, available, sold FROM stock LEFT JOIN stock_sold USING (sku) WHERE sku LIKE ?",
                        row -> new Stock(row.getString(1), row.getLong(2), row.getLong(3), row.getLong(4)),
                        ours),
                mysql.query(
                        "SELECT id, idempotency_key, sku, delta, created_at FROM stock_adjustment WHERE sku LIKE ?",
                        row -> new Adjustment(
                                row.getString(1), row.getString(2), row.getString(3), row.getLong(4), time(row, 5)),
                        ours),
                mysql.query(
                        "SELECT payment_id, paid_order_id, EXISTS (SELECT 1 FROM refund r WHERE r.payment_id = p.payment_id AND status = 'DUE' AND idempotency_key IS NULL) FROM payment p WHERE payment_id LIKE ?",
                        row -> new Payment(row.getString(1), row.getString(2), row.getBoolean(3)),
                        ours),
                mysql.query(
                        "SELECT id, idempotency_key, order_id, units->>'$[0].sku', amount, created_at FROM refund WHERE idempotency_key LIKE ?",
                        row -> new Refund(
                                row.getString(1),
                                row.getString(2),
                                row.getString(3),
                                row.getString(4),
                                row.getLong(5),
                                time(row, 6)),
                        ours),
                mysql.query("SELECT SUM(uses) FROM coupon WHERE code = ?", row -> row.getLong(1), prefix)
                        .getFirst(),
                readProductVersions(mysql, prefix));
    }

    public static Map<String, Long> readProductVersions(Database mysql, String prefix) {
        return mysql
                .query(
                        "SELECT id, version FROM product JOIN variant ON product_id = id WHERE sku LIKE ?",
                        row -> Map.entry(row.getString(1), row.getLong(2)),
                        prefix + "%")
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    List<Refund> refundsOf(@Nullable String orderId) {
        return refunds.stream()
                .filter(refund -> refund.orderId().equals(orderId))
                .toList();
    }

    Map<String, Order> ordersById() {
        return orders.stream().collect(toMap(Order::id, order -> order));
    }

    private static List<Order> readOrders(Database mysql, String ours) {
        Map<String, List<Line>> lines = mysql
                .query(
                        "SELECT order_id, sku, unit_price, quantity, total FROM order_line WHERE sku LIKE ? ORDER BY order_id, position",
                        row -> Map.entry(
                                row.getString(1),
                                new Line(row.getString(2), row.getLong(3), row.getLong(4), row.getLong(5))),
                        ours)
                .stream()
                .collect(groupingBy(Map.Entry::getKey, mapping(Map.Entry::getValue, toList())));
        return mysql.query(
                "SELECT id, customer_id, idempotency_key, status, total, created_at, expires_at, ended_at, coupon IS NOT NULL FROM orders WHERE idempotency_key LIKE ?",
                row -> new Order(
                        row.getString(1),
                        row.getString(2),
                        row.getString(3),
                        row.getString(4),
                        lines.getOrDefault(row.getString(1), List.of()),
                        row.getLong(5),
                        row.getBoolean(9),
                        time(row, 6),
                        time(row, 7),
                        row.getObject(8) == null ? null : time(row, 8)),
                ours);
    }

    private static Instant time(ResultSet row, int column) throws SQLException {
        return row.getObject(column, LocalDateTime.class).toInstant(ZoneOffset.UTC);
    }
}
