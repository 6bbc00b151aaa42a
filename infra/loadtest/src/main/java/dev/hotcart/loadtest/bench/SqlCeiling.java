package dev.hotcart.loadtest.bench;

import dev.hotcart.loadtest.Concurrently;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The most that one transaction per order can reach on one SKU: plain SQL on empty copies of the shop's tables, with
 * no HTTP, no reads and no relay. The hot row is updated last, so that its lock is held for the shortest time.
 */
record SqlCeiling(Database database) implements Workload {

    private static final List<Integer> CONNECTIONS = List.of(2, 8, 32);
    private static final List<String> TABLES = List.of("orders", "order_line", "outbox_event", "stock");

    @Override
    public Sample run(int seconds) {
        Duration each = Duration.ofSeconds(seconds).dividedBy(CONNECTIONS.size());
        double best = CONNECTIONS.stream()
                .mapToDouble(connections -> rate(connections, each))
                .max()
                .orElseThrow();
        return Sample.of(Metric.RATE, best).plusFailures(0);
    }

    private double rate(int connections, Duration duration) {
        createTables();
        var ids = new AtomicLong();
        boolean hasTotals = database.hasColumn("orders", "subtotal");
        // Each connection has its own clock, so that the time to connect does not count.
        return Concurrently.map(
                        connections,
                        Collections.nCopies(connections, duration),
                        time -> database.connected(connection -> placeOrders(connection, ids, time, hasTotals)))
                .stream()
                .mapToDouble(Double::doubleValue)
                .sum();
    }

    private void createTables() {
        database.transaction("DROP DATABASE IF EXISTS ceiling", "CREATE DATABASE ceiling");
        TABLES.forEach(table -> database.transaction("CREATE TABLE ceiling.%1$s LIKE %1$s".formatted(table)));
        database.transaction(
                "INSERT INTO ceiling.stock (sku, received, available, version) VALUES ('HOT', %1$d, %1$d, 1)"
                        .formatted(Rig.AMPLE_STOCK));
    }

    /** Returns this connection's orders per second. */
    private static double placeOrders(Connection connection, AtomicLong ids, Duration duration, boolean hasTotals)
            throws SQLException {
        connection.setCatalog("ceiling");
        connection.setAutoCommit(false);
        try (Statement sql = connection.createStatement()) {
            sql.setEscapeProcessing(false);
            long start = System.nanoTime();
            long orders = 0;
            for (; System.nanoTime() - start < duration.toNanos(); orders++) {
                placeOrder(sql, ids.incrementAndGet(), hasTotals);
                connection.commit();
            }
            return orders * 1e9 / (System.nanoTime() - start);
        }
    }

    /** Concatenated, because the client's time counts against the ceiling. */
    private static void placeOrder(Statement sql, long id, boolean hasTotals) throws SQLException {
        var random = ThreadLocalRandom.current();
        String total = hasTotals ? ", 1000" : "";
        int customer = random.nextInt(10_000);
        var key = new UUID(random.nextLong(), random.nextLong());
        sql.executeUpdate(
                "INSERT INTO orders (id, customer_id, idempotency_key, fingerprint, status, total, currency, created_at, expires_at, version"
                        + (hasTotals ? ", subtotal" : "") + ") VALUES ("
                        + id + ", " + customer + ", '" + key
                        + "', REPEAT('0', 32), 'PENDING_PAYMENT', 1000, 'USD', NOW(3), NOW(3) + INTERVAL 1 DAY, 1"
                        + total + ")");
        sql.executeUpdate("INSERT INTO order_line (order_id, position, sku, name, unit_price, quantity"
                + (hasTotals ? ", total" : "") + ") VALUES (" + id + ", 0, 'HOT', 'Hot item', 1000, 1" + total + ")");
        // An order.placed event has about 350 bytes.
        sql.executeUpdate("INSERT INTO outbox_event (topic, event_key, payload) VALUES ('hotcart.order', '" + id
                + "', REPEAT('x', 350))");
        sql.executeUpdate(
                "UPDATE stock SET available = available - 1, version = version + 1 WHERE sku = 'HOT' AND available >= 1");
    }
}
