package dev.hotcart.catalog.search;

import dev.hotcart.catalog.read.ProductReader;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Unavailable;
import dev.hotcart.common.capacity.Deadline;
import dev.hotcart.common.capacity.Futures;
import dev.hotcart.common.capacity.Rush;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Gatherers;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Keeps the index in step with MySQL: at once for this instance's edits, and within a second for any other's. */
@Component
public class IndexFeed {
    private static final int PRODUCTS_PER_QUERY = 500;
    private static final int VERSIONS_PER_QUERY = 20_000;

    /** A row is stamped before it commits. One that takes longer than this is found by the next full comparison. */
    private static final Duration COMMIT_TIME = Duration.ofSeconds(3);

    private static final String SELECT = """
            SELECT JSON_OBJECT(
                'id', p.id, 'version', p.version, 'hidden', (p.archived OR p.draft) IS TRUE, 'name', p.name, 'description', p.description,
                'categoryId', p.category_id,
                'variants', (
                    SELECT COALESCE(JSON_ARRAYAGG(JSON_OBJECT(
                        'sku', v.sku, 'price', v.price, 'options', v.options, 'sales', %s)), JSON_ARRAY())
                    FROM variant v FORCE INDEX (by_product) WHERE v.product_id = p.id AND NOT v.retired))
            FROM product p FORCE INDEX (PRIMARY) WHERE p.id IN (:ids)""".formatted(ProductReader.SALES_AS_JSON);

    private final Map<Long, Long> versions = new ConcurrentHashMap<>();
    private final Map<Long, Instant> priceEdges = new ConcurrentHashMap<>();
    private final CompletableFuture<Boolean> built = new CompletableFuture<>();
    private final SearchIndex index;
    private final JdbcClient jdbc;
    private final JsonMapper json;

    private final Rush rush;
    private final Clock clock;
    private Instant followedUntil = Instant.EPOCH;

    IndexFeed(SearchIndex index, DataSource dataSource, JsonMapper json, Rush rush, Clock clock) {
        JdbcTemplate rowByRow = new JdbcTemplate(dataSource);
        // The driver then streams, so a page of the largest products is never in memory at once.
        rowByRow.setFetchSize(Integer.MIN_VALUE);
        this.index = index;
        this.jdbc = JdbcClient.create(rowByRow);
        this.json = json;

        this.rush = rush;
        this.clock = clock;
    }

    /** @throws Unavailable while a new instance is still building its index */
    public List<Long> find(ProductQuery query, Paging paging) {
        Futures.await(built, Deadline.cap(Duration.ofSeconds(2)));
        return index.find(query, paging);
    }

    public void followEdit(long id) {
        try {
            reindex(List.of(id));
        } catch (RuntimeException e) {
            // The edit has committed, and the next poll finds it.
            if (!Unavailable.explains(e)) {
                throw e;
            }
        }
    }

    @Scheduled(fixedDelay = 500)
    public synchronized void followChanges() {
        Instant pollTime = jdbc.sql("SELECT NOW(3)").query(Instant.class).single();
        if (built.isDone()) {
            Instant now = clock.instant();
            reindex(priceEdges.entrySet().stream()
                    .filter(edge -> !edge.getValue().isAfter(now))
                    .map(Map.Entry::getKey)
                    .toList());
            compare(jdbc.sql("SELECT id, version FROM product FORCE INDEX (by_change) WHERE changed_at > ?")
                    .param(followedUntil.minus(COMMIT_TIME)));
        } else {
            compareAll();
            built.complete(true);
        }
        followedUntil = pollTime;
    }

    @Scheduled(initialDelay = 30_000, fixedDelay = 30_000)
    void compareAllAgain() {
        rush.waitOut();
        if (built.isDone()) {
            compareAll();
        }
    }

    private void compareAll() {
        long lastId = 0;
        do {
            lastId = compare(jdbc.sql("SELECT id, version FROM product WHERE id > ? ORDER BY id LIMIT ?")
                    .params(lastId, VERSIONS_PER_QUERY));
        } while (lastId > 0);
    }

    /** Returns the last id, or 0 for no rows. */
    private long compare(JdbcClient.StatementSpec idsAndVersions) {
        List<Long> stale = new ArrayList<>();
        AtomicLong lastId = new AtomicLong();
        idsAndVersions.query(row -> {
            lastId.set(row.getLong(1));
            if (row.getLong(2) > versions.getOrDefault(lastId.get(), 0L)) {
                stale.add(lastId.get());
            }
        });
        reindex(stale);
        return lastId.get();
    }

    private void reindex(List<Long> ids) {
        ids.stream().gather(Gatherers.windowFixed(PRODUCTS_PER_QUERY)).forEach(some -> {
            // A large catalog would otherwise take the cores from a new instance's first buyers.
            if (!built.isDone() && some.size() == PRODUCTS_PER_QUERY) {
                rush.waitOut();
                rush.giveWay(() -> load(some));
            } else {
                load(some);
            }
        });
    }

    private void load(List<Long> ids) {
        Instant now = clock.instant();
        jdbc.sql(SELECT).param("ids", ids).param("now", now).query(row -> {
            put(json.readValue(row.getString(1), IndexedProduct.class), now);
        });
    }

    /** A slower reader must not put an older version back. */
    private void put(IndexedProduct product, Instant now) {
        versions.compute(product.id(), (id, indexed) -> {
            if (indexed != null && indexed > product.version()) {
                return indexed;
            }
            index.put(product, now);
            priceEdges.compute(id, (_, _) -> product.nextEdge(now).orElse(null));
            return product.version();
        });
    }
}
