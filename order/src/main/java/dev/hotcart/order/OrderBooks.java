package dev.hotcart.order;

import java.util.Collection;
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

    /** A coupon's orders that were neither cancelled nor closed. */
    public record CouponOrders(long count, long mostOfOneCustomer) {}

    private final JdbcClient jdbc;

    OrderBooks(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public Map<String, Units> unitsBySku() {
        Map<String, Units> units = new HashMap<>();
        jdbc.sql("""
                SELECT l.sku,
                       SUM(IF(o.status = 'PENDING_PAYMENT', l.quantity, 0)) AS reserved,
                       SUM(IF(o.status IN ('PAID', 'SHIPPED', 'REFUNDED') , l.quantity, 0)) AS sold
                FROM orders o JOIN order_line l ON l.order_id = o.id
                GROUP BY l.sku""").query(row -> {
            units.put(row.getString("sku"), new Units(row.getLong("reserved"), row.getLong("sold")));
        });
        jdbc.sql("""
                SELECT l.sku, SUM(l.quantity)
                FROM refund, JSON_TABLE(units, '$[*]' COLUMNS (
                    sku VARCHAR(64) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin PATH '$.sku', quantity INT PATH '$.quantity')) AS l
                WHERE restocked GROUP BY l.sku""").query(row -> {
            Units ordered = units.getOrDefault(row.getString(1), new Units(0, 0));
            units.put(row.getString(1), new Units(ordered.reserved(), ordered.sold() - row.getLong(2)));
        });
        return units;
    }

    public Map<Long, OrderStatus> statusesOf(Collection<Long> orderIds) {
        Map<Long, OrderStatus> statuses = new HashMap<>();
        if (!orderIds.isEmpty()) {
            jdbc.sql("SELECT id, status FROM orders WHERE id IN (:ids)")
                    .param("ids", orderIds)
                    .query(row -> {
                        statuses.put(row.getLong(1), OrderStatus.valueOf(row.getString(2)));
                    });
        }
        return statuses;
    }

    /** The provider's id of the payment that paid each. */
    public Map<Long, String> paymentIdsOf(Collection<Long> orderIds) {
        Map<Long, String> payments = new HashMap<>();
        if (!orderIds.isEmpty()) {
            jdbc.sql("SELECT paid_order_id, payment_id FROM payment WHERE paid_order_id IN (:ids)")
                    .param("ids", orderIds)
                    .query(row -> {
                        payments.put(row.getLong(1), row.getString(2));
                    });
        }
        return payments;
    }

    public Map<String, CouponOrders> ordersByCoupon() {
        Map<String, CouponOrders> orders = new HashMap<>();
        jdbc.sql("""
                SELECT coupon, SUM(placed), MAX(placed) FROM (
                    SELECT coupon, COUNT(*) AS placed FROM orders o LEFT JOIN customer c ON c.id = o.customer_id
                            WHERE coupon IS NOT NULL AND status NOT IN ('CANCELLED', 'CLOSED')
                            GROUP BY coupon, COALESCE(c.person_id, o.customer_id)) AS by_customer
                GROUP BY coupon""").query(row -> {
            orders.put(row.getString(1), new CouponOrders(row.getLong(2), row.getLong(3)));
        });
        return orders;
    }

    /** An order's parts sum to its total. Its refunds never pass that, and reach it once it is refunded. */
    public List<Mismatch> moneyMismatches(int limit) {
        return mismatches("""
                SELECT CONCAT('order ', o.id) AS subject, 'its parts do not add up to its total' AS detail
                FROM orders o JOIN order_line l ON l.order_id = o.id
                GROUP BY o.id
                HAVING MAX(o.subtotal) != SUM(l.unit_price * l.quantity)
                    OR MAX(o.discount) != SUM(l.discount)
                    OR MAX(o.tax - o.shipping_tax) != SUM(l.tax)
                    OR MAX(o.total - o.shipping_total) != SUM(l.total)
                    OR MAX(o.shipping_total - o.shipping NOT BETWEEN 0 AND o.shipping_tax)
                    OR MAX(l.total - l.unit_price * l.quantity + l.discount NOT IN (0, l.tax))
                UNION ALL
                SELECT CONCAT('order ', id), CONCAT('its refunds come to ', COALESCE(back, 0), ' of ', total)
                FROM orders LEFT JOIN (
                    SELECT CAST(order_id AS SIGNED) AS id, SUM(amount) AS back FROM refund
                    WHERE reason = 'ORDER_REFUNDED' GROUP BY 1) AS given USING (id)
                WHERE COALESCE(back, 0) != refunded_amount OR refunded_amount > total
                    OR (status = 'REFUNDED' AND refunded_amount != total)
                LIMIT ?""", limit);
    }

    /** P15: refunds name each unit once at most, and those that they have not named are the ones to ship, or shipped. */
    public List<Mismatch> unitMismatches(int limit) {
        return mismatches("""
                SELECT CONCAT('order ', id) AS subject,
                    CONCAT('its refunds name ', named, ' of its ', quantity, ' units of ', sku, ', and it counts ', counted) AS detail
                FROM (SELECT o.id, l.sku, l.quantity, COALESCE(back.units, 0) AS named,
                        CAST(COALESCE(JSON_EXTRACT(o.refunded_units, CONCAT('$.', JSON_QUOTE(l.sku))), 0) AS SIGNED) AS counted
                    FROM orders o JOIN order_line l ON l.order_id = o.id LEFT JOIN (
                        SELECT CAST(r.order_id AS SIGNED) AS id, u.sku, SUM(u.quantity) AS units
                        FROM refund r, JSON_TABLE(r.units, '$[*]' COLUMNS (
                            sku VARCHAR(64) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin PATH '$.sku',
                            quantity INT PATH '$.quantity')) AS u
                        GROUP BY 1, 2) AS back ON back.id = o.id AND back.sku = l.sku) AS counts
                WHERE named > quantity OR named != counted
                LIMIT ?""", limit);
    }

    /** Every payment either pays for an order or is listed as a refund, and every paid order has its one payment. */
    public List<Mismatch> paymentMismatches(int limit) {
        return mismatches("""
                SELECT CONCAT('payment ', p.payment_id) AS subject, 'neither pays for an order nor is listed as a refund' AS detail
                FROM payment p LEFT JOIN orders o ON o.id = p.paid_order_id
                WHERE (o.status IN ('PAID', 'SHIPPED', 'REFUNDED') AND o.total = p.amount AND o.currency = p.currency) IS NOT TRUE
                    AND NOT EXISTS (SELECT 1 FROM refund r
                        WHERE r.payment_id = p.payment_id AND r.amount = p.amount AND r.reason != 'ORDER_REFUNDED')
                UNION ALL
                SELECT CONCAT('order ', o.id), 'was paid, but no payment stands behind it'
                FROM orders o LEFT JOIN payment p ON p.paid_order_id = o.id
                WHERE o.status IN ('PAID', 'SHIPPED', 'REFUNDED') AND o.total > 0
                  AND (p.id IS NULL OR EXISTS (SELECT 1 FROM refund r WHERE r.payment_id = p.payment_id AND r.reason != 'ORDER_REFUNDED'))
                LIMIT ?""", limit);
    }

    private List<Mismatch> mismatches(String sql, int limit) {
        return jdbc.sql(sql)
                .param(limit)
                .query(new DataClassRowMapper<>(Mismatch.class))
                .list();
    }
}
