package dev.hotcart.redis;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A table of notes in MySQL as a cache's source. It counts its queries, and can hold one up. */
final class Notes implements CacheSource<String> {

    final AtomicInteger queries = new AtomicInteger();
    final AtomicInteger mostAtOnce = new AtomicInteger();
    volatile Runnable afterQuery = () -> {};
    volatile Predicate<String> filter = _ -> true;

    private final AtomicInteger running = new AtomicInteger();
    private final JdbcClient sql;

    Notes(JdbcClient sql) {
        this.sql = sql;
        sql.sql("DROP TABLE IF EXISTS note").update();
        sql.sql("CREATE TABLE note (id VARCHAR(20) PRIMARY KEY, text VARCHAR(100), version BIGINT)")
                .update();
    }

    void write(String id, String text, long version) {
        sql.sql("REPLACE INTO note VALUES (?, ?, ?)").params(id, text, version).update();
    }

    /** Notes "1" to {@code count}. */
    List<String> writeMany(int count) {
        sql.sql(
                        "INSERT INTO note WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) SELECT i, 'text', 1 FROM n")
                .param(count)
                .update();
        return IntStream.rangeClosed(1, count).mapToObj(Integer::toString).toList();
    }

    @Override
    public Map<String, Versioned<String>> load(Collection<String> keys) {
        queries.incrementAndGet();
        mostAtOnce.accumulateAndGet(running.incrementAndGet(), Math::max);
        try {
            Map<String, Versioned<String>> rows = new HashMap<>();
            sql.sql("SELECT * FROM note WHERE id IN (:ids)").param("ids", keys).query(row -> {
                rows.put(row.getString("id"), new Versioned<>(row.getLong("version"), row.getString("text")));
            });
            afterQuery.run();
            return rows;
        } finally {
            running.decrementAndGet();
        }
    }

    @Override
    public boolean mayExist(String key) {
        return filter.test(key);
    }
}
