package dev.hotcart.labs.obvious;

import dev.hotcart.labs.rig.Prices;
import dev.hotcart.labs.rig.Toolbox;
import java.time.Duration;
import java.util.Optional;
import org.redisson.api.RBucket;

/** {@link CacheAside} that also caches "there is no such product". */
public record NullEntries(Toolbox tools) implements Prices {
    private static final Duration TIME_TO_LIVE = Duration.ofSeconds(60);
    private static final String NONE = "none";

    @Override
    public Optional<Long> read(long id) {
        RBucket<String> entry = tools.redis().getBucket("product:" + id);
        String cached = entry.get();
        if (cached != null) {
            return cached.equals(NONE) ? Optional.empty() : Optional.of(Long.valueOf(cached));
        }
        Optional<Long> price = tools.sql("SELECT price FROM product WHERE id = ?", id)
                .query(Long.class)
                .optional();
        entry.set(price.map(String::valueOf).orElse(NONE), TIME_TO_LIVE);
        return price;
    }

    @Override
    public void change(long id, long price) {
        new CacheAside(tools).change(id, price);
    }
}
