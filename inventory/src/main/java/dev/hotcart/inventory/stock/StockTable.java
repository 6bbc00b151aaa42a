package dev.hotcart.inventory.stock;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.common.mysql.Placeholders;
import dev.hotcart.common.mysql.RowLocks;
import dev.hotcart.inventory.StockLevel;
import dev.hotcart.inventory.StockSnapshot;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.springframework.dao.OptimisticLockingFailureException;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The hot row holds received and available. Sold has a row of its own, so payments never wait for placements. */
@Repository
public class StockTable {

    private static final String LEVELS = """
            SELECT sku, received, available, received - available - COALESCE(sold, 0) AS reserved, COALESCE(sold, 0) AS sold
            FROM stock LEFT JOIN stock_sold USING (sku)""";
    private static final RowMapper<StockLevel> LEVEL = new DataClassRowMapper<>(StockLevel.class);

    /** MySQL tries each WHEN for each row, so one long CASE would cost the square of its length. */
    private static final int ROWS_PER_UPDATE = 100;

    private final JdbcTemplate template;
    private final JdbcClient jdbc;
    private final RowLocks<String> stockLocks;
    private final RowLocks<String> soldLocks;

    StockTable(JdbcTemplate template, JdbcClient jdbc) {
        this.template = template;
        this.jdbc = jdbc;
        this.stockLocks = new RowLocks<>(jdbc, "stock", "sku", String.class);
        this.soldLocks = new RowLocks<>(jdbc, "stock_sold", "sku", String.class);
    }

    public void lock(Collection<String> skus) {
        stockLocks.lock(skus);
    }

    /** Has an entry for every SKU asked. */
    public Map<String, StockSnapshot> read(Collection<String> skus) {
        Map<String, StockSnapshot> rows = new HashMap<>();
        skus.forEach(sku -> rows.put(sku, new StockSnapshot(sku, 0, 0)));
        if (!skus.isEmpty()) {
            jdbc.sql("SELECT sku, available, version FROM stock WHERE sku IN (:skus)")
                    .param("skus", skus)
                    .query(row -> {
                        rows.put(row.getString(1), new StockSnapshot(row.getString(1), row.getLong(2), row.getLong(3)));
                    });
        }
        return rows;
    }

    /** The optimistic lock: each row is written only if it is still at the version before. */
    public void writeIfUnchanged(List<StockSnapshot> rows) {
        lock(rows.stream().map(StockSnapshot::sku).toList());
        rows.stream().gather(Gatherers.windowFixed(ROWS_PER_UPDATE)).forEach(this::updateIfUnchanged);
    }

    private void updateIfUnchanged(List<StockSnapshot> rows) {
        String sql = "UPDATE stock SET available = CASE sku" + " WHEN ? THEN ?".repeat(rows.size())
                + " END, version = version + 1 WHERE (sku, version) IN (" + Placeholders.ofPairs(rows.size())
                + ")";
        Stream<Object> values = Stream.concat(
                rows.stream().flatMap(row -> Stream.of(row.sku(), row.available())),
                rows.stream().flatMap(row -> Stream.of(row.sku(), row.version() - 1)));
        if (template.update(sql, values.toArray()) < rows.size()) {
            throw new OptimisticLockingFailureException("Stock changed since it was read");
        }
    }

    public void addAvailable(SortedMap<String, Long> units) {
        lock(units.keySet());
        // The rows exist. An upsert is the one statement that adds a number of its own to each.
        MultiRowInsert upsert = new MultiRowInsert("stock (sku, received, available, version)");
        units.forEach((sku, quantity) -> upsert.add(sku, 0, quantity, 0));
        upsert.executeOrUpdate(template, "available = stock.available + new.available, version = stock.version + 1");
    }

    public void addSold(SortedMap<String, Long> units) {
        soldLocks.lock(units.keySet());
        MultiRowInsert upsert = new MultiRowInsert("stock_sold (sku, sold)");
        units.forEach(upsert::add);
        upsert.executeOrUpdate(template, "sold = stock_sold.sold + new.sold");
    }

    public List<StockLevel> levels() {
        return template.query(LEVELS, LEVEL);
    }

    Optional<StockLevel> level(String sku) {
        return template.query(LEVELS + " WHERE sku = ?", LEVEL, sku).stream().findFirst();
    }

    Map<String, StockLevel> levelsOf(Collection<String> skus) {
        return skus.isEmpty()
                ? Map.of()
                : jdbc.sql(LEVELS + " WHERE sku IN (:skus)").param("skus", skus).query(LEVEL).list().stream()
                        .collect(toMap(StockLevel::sku, level -> level));
    }

    StockSnapshot createAndLock(String sku) {
        template.update(
                "INSERT INTO stock (sku, received, available, version) VALUES (?, 0, 0, 0) ON DUPLICATE KEY UPDATE sku = sku",
                sku);
        return requireNonNull(read(List.of(sku)).get(sku));
    }

    /** For rows that are locked, or do not exist yet. */
    void receiveAll(SortedMap<String, Long> deltas) {
        MultiRowInsert upsert = new MultiRowInsert("stock (sku, received, available, version)");
        // MySQL checks the offered row too, so only received can carry a negative number.
        deltas.forEach((sku, delta) -> upsert.add(sku, delta, Math.max(0, delta), 1));
        upsert.executeOrUpdate(
                template,
                "received = stock.received + new.received, available = stock.available + new.received, version = stock.version + 1");
    }

    StockSnapshot receive(StockSnapshot locked, long delta) {
        receiveAll(new TreeMap<>(Map.of(locked.sku(), delta)));
        return new StockSnapshot(locked.sku(), locked.available() + delta, locked.version() + 1);
    }
}
