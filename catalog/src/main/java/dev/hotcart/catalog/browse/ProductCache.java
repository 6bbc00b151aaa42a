package dev.hotcart.catalog.browse;

import dev.hotcart.catalog.ProductChanged;
import dev.hotcart.catalog.ProductDetails;
import dev.hotcart.catalog.read.ProductReader;
import dev.hotcart.catalog.read.StoredProduct;
import dev.hotcart.outbox.Event;
import dev.hotcart.outbox.EventConsumer;
import dev.hotcart.redis.CachePolicy;
import dev.hotcart.redis.CacheSource;
import dev.hotcart.redis.Caches;
import dev.hotcart.redis.Redis;
import dev.hotcart.redis.TieredCache;
import dev.hotcart.redis.Versioned;
import java.time.Clock;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

@Component
public class ProductCache {

    /** A larger local level would fill with copies that are too old to trust by their next read. */
    private static final CachePolicy POLICY = CachePolicy.standard(Duration.ofSeconds(20), 16 << 20);

    private static final int PRODUCTS_TO_WARM = 1_000;

    private final TieredCache<StoredProduct> cache;
    private final ProductFilter filter;
    private final Clock clock;

    ProductCache(Caches caches, ProductReader reader, ProductFilter filter, Clock clock) {
        this.cache = caches.create("catalog:v2:products", StoredProduct.class, POLICY, new Source(reader, filter));
        this.filter = filter;
        this.clock = clock;
    }

    public Optional<ProductDetails> find(long id) {
        return filter.isPlausible(id)
                ? cache.get(Long.toString(id)).map(product -> product.at(clock.instant()))
                : Optional.empty();
    }

    public void invalidate(Map<String, Long> versions) {
        Redis.ifAvailable(() -> cache.invalidate(versions));
    }

    /** Repeats each invalidation until Redis has taken it. */
    @Bean
    EventConsumer<ProductChanged> productInvalidation() {
        return new EventConsumer<>(
                "product-cache",
                List.of(ProductChanged.class),
                events -> cache.invalidate(Event.latestVersions(events)));
    }

    private record Source(ProductReader reader, ProductFilter filter) implements CacheSource<StoredProduct> {

        @Override
        public Map<String, Versioned<StoredProduct>> load(Collection<String> keys) {
            return reader.read(keys.stream().map(Long::valueOf).toList());
        }

        @Override
        public boolean mayExist(String key) {
            return filter.mayExist(Long.parseLong(key));
        }

        @Override
        public List<String> keysToWarm() {
            return reader.likelyToBeRead(PRODUCTS_TO_WARM).stream()
                    .map(String::valueOf)
                    .toList();
        }
    }
}
