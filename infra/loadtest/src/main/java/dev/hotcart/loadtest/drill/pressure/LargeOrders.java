package dev.hotcart.loadtest.drill.pressure;

import dev.hotcart.loadtest.Concurrently;
import dev.hotcart.loadtest.api.Answer;
import dev.hotcart.loadtest.api.ShopClient;
import java.util.List;
import java.util.Map;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;

/** Orders of 2,000 lines, with the longest names and SKUs. */
final class LargeOrders {

    private static final int LINES = 2_000;
    private static final int VARIANTS_PER_PRODUCT = 100;
    private static final int LONGEST_NAME = 200;

    private final Stage stage;
    private final List<String> skus =
            IntStream.range(0, LINES).mapToObj("LARGE-%058d"::formatted).toList();

    LargeOrders(Stage stage) {
        this.stage = stage;
        skus.stream().gather(Gatherers.windowFixed(VARIANTS_PER_PRODUCT)).forEach(some -> {
            var variants =
                    some.stream().map(sku -> Map.of("sku", sku, "price", 100)).toList();
            stage.admin
                    .client()
                    .post("/admin/products", Map.of("name", "n".repeat(LONGEST_NAME), "variants", variants))
                    .orThrow();
        });
        Concurrently.forEach(8, skus, sku -> stage.admin.addStock(sku, Stage.PLENTY));
    }

    Answer place(ShopClient customer) {
        return Stage.order(customer, skus);
    }

    /** Places one, and copies it in MySQL, which is far quicker. Returns the SQL condition that finds them all. */
    String store(ShopClient customer, int count) {
        long id = place(customer).orThrow().path("id").asLong();
        String copies =
                "(WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < %d) SELECT n FROM up) AS copies"
                        .formatted(count - 1);
        stage.database.update("""
                INSERT INTO order_line (order_id, position, sku, name, unit_price, quantity, total)
                SELECT order_id + n, position, sku, name, unit_price, quantity, total FROM order_line, %s
                WHERE order_id = %d ORDER BY n, position""".formatted(copies, id));
        stage.database.update("""
                INSERT INTO orders (id, customer_id, idempotency_key, fingerprint, status, subtotal, total, currency, created_at, expires_at, version)
                SELECT id + n, customer_id, id + n, fingerprint, status, subtotal, total, currency, created_at, expires_at, version
                FROM orders, %s WHERE id = %d""".formatted(copies, id));
        stage.database.update(
                "UPDATE stock SET available = available - %d, version = version + 1 WHERE sku LIKE 'LARGE-%%'"
                        .formatted(count - 1));
        return "id BETWEEN %d AND %d".formatted(id, id + count - 1);
    }
}
