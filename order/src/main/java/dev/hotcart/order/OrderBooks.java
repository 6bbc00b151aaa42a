package dev.hotcart.order;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** What the orders say about stock and money, for the audit. It reads in the caller's transaction. */
@Repository
public class OrderBooks {

    /** A SKU's units in unpaid orders, and in paid ones that were not refunded back into stock. */
    public record Units(long reserved, long sold) {}

    /** An order or a payment, and what is wrong with it. */
    public record Mismatch(String subject, String detail) {}

    private final JdbcClient jdbc;

    OrderBooks(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public Map<String, Units> unitsBySku() {
        Map<String, Units> units = new HashMap<>();
        jdbc.sql("""
                SELECT l.sku,
                       SUM(IF(o.status = 'PENDING_PAYMENT', l.quantity, 0)) AS reserved,
                       SUM(IF(o.status IN ('PAID', 'SHIPPED', 'REFUNDED') AND NOT o.restocked, l.quantity, 0)) AS sold
                FROM orders o JOIN order_line l ON l.order_id = o.id
                GROUP BY l.sku""").query(row -> {
            units.put(row.getString("sku"), new Units(row.getLong("reserved"), row.getLong("sold")));
        });
        return units;
    }

    /** Every payment either pays for an order or is listed as a refund, and every paid order has its one payment. */
    public List<Mismatch> paymentMismatches(int limit) {
        return jdbc.sql("""
                SELECT CONCAT('payment ', p.payment_id) AS subject, 'neither pays for an order nor is listed as a refund' AS detail
                FROM payment p LEFT JOIN orders o ON o.id = p.paid_order_id
                WHERE p.refund_status IS NULL
                  AND (o.status IN ('PAID', 'SHIPPED') AND o.total = p.amount AND o.currency = p.currency) IS NOT TRUE
                UNION ALL
                SELECT CONCAT('order ', o.id), 'was paid, but no payment stands behind it'
                FROM orders o LEFT JOIN payment p ON p.paid_order_id = o.id
                WHERE o.status IN ('PAID', 'SHIPPED', 'REFUNDED') AND o.total > 0
                  AND (p.id IS NULL OR (o.status != 'REFUNDED' AND p.refund_status IS NOT NULL))
                LIMIT ?""")
                .param(limit)
                .query(new DataClassRowMapper<>(Mismatch.class))
                .list();
    }
}
