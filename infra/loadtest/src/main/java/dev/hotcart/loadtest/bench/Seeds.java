package dev.hotcart.loadtest.bench;

import dev.hotcart.loadtest.api.Admin;

/** Writes in bulk what would take minutes through the API, and keeps the books as the audit wants them. */
final class Seeds {

    /** A run of orders; the shop's own ids are far larger. */
    record OrderIds(long first, long last) {

        String condition() {
            return "id BETWEEN %d AND %d".formatted(first, last);
        }
    }

    static final String CURRENCY = "USD";
    static final String SKU_PREFIX = "ITEM-";
    static final int PRODUCTS = 100_000;
    static final int STOCKED_PRODUCTS = 10_000;

    private static final String DEEP_RECURSION = "SET cte_max_recursion_depth = 1000000000";

    private final Database database;
    private final Admin admin;
    private boolean hasCatalog;
    private long lastOrderId;

    Seeds(Database database, Admin admin) {
        this.database = database;
        this.admin = admin;
    }

    /** Product n has the id n and the SKU ITEM-n. */
    void catalog() {
        if (hasCatalog) {
            return;
        }
        boolean hasTerms = database.hasColumn("product", "search_terms");
        database.transaction(
                DEEP_RECURSION,
                insert(
                        "product (id, name, description, images, archived, version%s)"
                                .formatted(hasTerms ? ", search_terms" : ""),
                        "n, CONCAT('Item ', n), REPEAT('Well made. ', 20), '[]', FALSE, 1" + (hasTerms ? ", ''" : ""),
                        1,
                        PRODUCTS),
                insert(
                        "variant (sku, product_id, position, price, options, retired)",
                        "CONCAT('%s', n), n, 0, %d, '{}', FALSE".formatted(SKU_PREFIX, Rig.PRICE),
                        1,
                        PRODUCTS),
                insert(
                        "stock (sku, received, available, version)",
                        "CONCAT('%s', n), %2$d, %2$d, 1".formatted(SKU_PREFIX, Rig.AMPLE_STOCK),
                        1,
                        STOCKED_PRODUCTS),
                insert("stock_sold (sku, sold)", "CONCAT('%s', n), 0".formatted(SKU_PREFIX), 1, STOCKED_PRODUCTS),
                insert(
                        "stock_adjustment (id, admin_id, idempotency_key, sku, delta, reason, created_at)",
                        "n, 0, n, CONCAT('%s', n), %d, 'Benchmark', NOW(3)".formatted(SKU_PREFIX, Rig.AMPLE_STOCK),
                        1,
                        STOCKED_PRODUCTS));
        admin.client().post("/admin/product-filter/rebuild").orThrow();
        hasCatalog = true;
    }

    /** Customer n has the id n, and n in 64 digits as a token. */
    void loggedInCustomers(long first, long last) {
        database.transaction(
                DEEP_RECURSION,
                insert(
                        "customer (id, email, name, created_at)",
                        "n, CONCAT('stranger-', n, '@example.invalid'), 'Stranger', NOW(3)",
                        first,
                        last),
                insert(
                        "customer_session (id, customer_id, expires_at)",
                        "SHA2(LPAD(n, 64, '0'), 256), n, NOW(3) + INTERVAL 2 DAY",
                        first,
                        last));
    }

    /** Orders for one unit each, spread over the customers' range of ids, with random keys. */
    OrderIds unpaidOrders(String sku, int count, boolean overdue) {
        var ids = new OrderIds(lastOrderId + 1, lastOrderId + count);
        lastOrderId = ids.last();
        boolean hasTotals = database.hasColumn("orders", "subtotal");
        String total = hasTotals ? ", " + Rig.PRICE : "";
        database.transaction(
                DEEP_RECURSION,
                "CREATE TEMPORARY TABLE buyer (PRIMARY KEY (number)) SELECT ROW_NUMBER() OVER () - 1 AS number, id FROM customer",
                "SELECT COUNT(*) INTO @buyers FROM buyer",
                insert(
                        "orders (id, customer_id, idempotency_key, fingerprint, status, total, currency, created_at, expires_at, version%s)"
                                .formatted(hasTotals ? ", subtotal" : ""),
                        "n, (SELECT id FROM buyer WHERE number = n %% @buyers), LEFT(SHA2(n, 256), 36), REPEAT('0', 32), 'PENDING_PAYMENT', %d, '%s', NOW(3), NOW(3) + INTERVAL %d DAY, 1%s"
                                .formatted(Rig.PRICE, CURRENCY, overdue ? 0 : 1, total),
                        ids.first(),
                        ids.last()),
                insert(
                        "order_line (order_id, position, sku, name, unit_price, quantity%s)"
                                .formatted(hasTotals ? ", total" : ""),
                        "n, 0, '%s', 'Hot item', %d, 1%s".formatted(sku, Rig.PRICE, total),
                        ids.first(),
                        ids.last()),
                "UPDATE stock SET available = available - %d, version = version + 1 WHERE sku = '%s'"
                        .formatted(count, sku));
        return ids;
    }

    void deleteOrders() {
        database.transaction(
                "TRUNCATE orders",
                "TRUNCATE order_line",
                "TRUNCATE payment",
                "TRUNCATE sale_allowance",
                "TRUNCATE drop_line",
                "TRUNCATE drop_allowance",
                "TRUNCATE drop_entry",
                "TRUNCATE coupon_use",
                "UPDATE coupon SET uses = 0",
                "UPDATE stock_sold SET sold = 0",
                "UPDATE stock SET available = received, version = version + 1");
    }

    private static String insert(String table, String values, long first, long last) {
        return "INSERT INTO %s WITH RECURSIVE numbers (n) AS (SELECT %d UNION ALL SELECT n + 1 FROM numbers WHERE n < %d) SELECT %s FROM numbers"
                .formatted(table, first, last, values);
    }
}
