package dev.hotcart.redis;

import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.Chore;
import dev.hotcart.common.capacity.Pace;
import dev.hotcart.common.mysql.MysqlWatch;
import dev.hotcart.redis.cache.CacheContext;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.EventListener;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Makes the {@link TieredCache}s and does their background work. */
@Component
public class Caches implements AutoCloseable {

    private final Map<String, TieredCache<?>> byName = new ConcurrentSkipListMap<>();
    private final CacheContext context;

    Caches(Redis redis, MysqlWatch mysql, JsonMapper json, Clock clock, MeterRegistry meters) {
        this.context = new CacheContext(
                redis, mysql::isUp, json, clock, meters, new Pace(Duration.ofMillis(200), Duration.ofMinutes(1)));
    }

    /** {@code keyPrefix} is module, schema version and the cache's name, as in {@code catalog:v2:products}. */
    public <V> TieredCache<V> create(String keyPrefix, Class<V> type, CachePolicy policy, CacheSource<V> source) {
        TieredCache<V> cache = new TieredCache<>(keyPrefix, type, policy, source, context);
        byName.put(cache.name(), cache);
        return cache;
    }

    public Collection<TieredCache<?>> all() {
        return byName.values();
    }

    public TieredCache<?> named(String name) {
        return Optional.ofNullable(byName.get(name))
                .orElseThrow(() -> Problem.notFound("cache").with("caches", byName.keySet()));
    }

    @EventListener(ApplicationReadyEvent.class)
    @Order(0) // Before the port opens.
    void warmUp() {
        all().forEach(TieredCache::warmUp);
    }

    @Bean
    Chore refreshingAhead() {
        return new Chore("cache-refresh", context.refreshPace(), () -> all().forEach(TieredCache::refreshDue));
    }

    @Override
    public void close() {
        all().forEach(TieredCache::close);
    }
}
