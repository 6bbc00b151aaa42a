package dev.hotcart.redis.cache;

import static java.util.Objects.requireNonNull;

import dev.hotcart.redis.CacheReport;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Counts which level answered each read of a cache. */
public final class ReadCounts {

    public enum Level {
        LOCAL,
        REDIS,
        FILTER,
        MYSQL
    }

    private final String cache;
    private final Map<Level, Counter> counters = new EnumMap<>(Level.class);

    public ReadCounts(String cache, MeterRegistry meters) {
        this.cache = cache;
        for (Level level : Level.values()) {
            counters.put(
                    level,
                    meters.counter(
                            "hotcart.cache.reads",
                            "cache",
                            cache,
                            "level",
                            level.name().toLowerCase(Locale.ROOT)));
        }
    }

    public void count(Level level) {
        requireNonNull(counters.get(level)).increment();
    }

    public CacheReport report(long localEntries, List<CacheReport.HotKey> hottest) {
        CacheReport.Reads reads =
                new CacheReport.Reads(total(Level.LOCAL), total(Level.REDIS), total(Level.FILTER), total(Level.MYSQL));
        long pastLocal = reads.redis() + reads.filter() + reads.mysql();
        long all = reads.local() + pastLocal;
        return new CacheReport(
                cache,
                reads,
                ratio(reads.local(), all),
                ratio(reads.redis(), pastLocal),
                ratio(all - reads.mysql(), all),
                localEntries,
                hottest);
    }

    private long total(Level level) {
        return (long) requireNonNull(counters.get(level)).count();
    }

    private static double ratio(long part, long whole) {
        return whole == 0 ? 0 : (double) part / whole;
    }
}
