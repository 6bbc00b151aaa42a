package dev.hotcart.catalog.browse;

import dev.hotcart.common.Ids;
import dev.hotcart.redis.IdFilter;
import dev.hotcart.redis.Redis;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Keeps reads of made-up product ids away from MySQL. */
@Component
class ProductFilter {

    /** Far more than a transaction lasts, or than the instances' clocks differ. */
    private static final Duration MARGIN = Duration.ofMinutes(1);

    private static final Duration REBUILD_AFTER = Duration.ofMinutes(5);
    private static final int IDS_PER_QUERY = 50_000;

    private final IdFilter filter;
    private final JdbcTemplate jdbc;
    private final Clock clock;

    ProductFilter(Redis redis, JdbcTemplate jdbc, Clock clock) {
        this.filter = new IdFilter(redis, "catalog:v1:product-filter");
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /** An id from the future needs no lookup. */
    boolean isPlausible(long id) {
        return id > 0 && id < Ids.firstAt(clock.instant().plus(MARGIN));
    }

    boolean mayExist(long id) {
        return filter.mayContain(id);
    }

    @Scheduled(fixedDelay = 2000)
    void rebuildIfMissingOrOld() {
        if (filter.watermark().orElse(0)
                < Ids.firstAt(clock.instant().minus(MARGIN).minus(REBUILD_AFTER))) {
            rebuild();
        }
    }

    /** Returns how many ids the new filter holds. */
    int rebuild() {
        long watermark = Ids.firstAt(clock.instant().minus(MARGIN));
        LongStream.Builder scanned = LongStream.builder();
        for (List<Long> page = idsBelow(watermark); !page.isEmpty(); page = idsBelow(page.getLast())) {
            page.forEach(scanned::add);
        }
        long[] ids = scanned.build().toArray();
        filter.replace(ids, watermark);
        return ids.length;
    }

    private List<Long> idsBelow(long id) {
        return jdbc.query(
                "SELECT id FROM product WHERE id < ? ORDER BY id DESC LIMIT ?",
                (row, _) -> row.getLong(1),
                id,
                IDS_PER_QUERY);
    }
}
