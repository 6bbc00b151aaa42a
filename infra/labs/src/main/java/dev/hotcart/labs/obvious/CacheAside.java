package dev.hotcart.labs.obvious;

import dev.hotcart.labs.rig.Prices;
import dev.hotcart.labs.rig.Toolbox;
import java.time.Duration;
import java.util.Optional;
import org.redisson.api.RBucket;

/** A reader that misses loads the row and stores it. A writer deletes the entry after its commit. */
public record CacheAside(Toolbox tools) implements Prices {
    private static final Duration TIME_TO_LIVE = Duration.ofSeconds(60);

    @Override
    public Optional<Long> read(long id) {
        RBucket<String> entry = tools.redis().getBucket("product:" + id);
        String cached = entry.get();
        if (cached != null) {
            return Optional.of(Long.valueOf(cached));
        }
        Optional<Long> price = tools.sql("SELECT price FROM product WHERE id = ?", id)
                .query(Long.class)
                .optional();
        price.ifPresent(found -> entry.set(found.toString(), TIME_TO_LIVE));
        return price;
    }

    @Override
    public void change(long id, long price) {
        tools.sql("UPDATE product SET price = ? WHERE id = ?", price, id).update();
        tools.redis().getBucket("product:" + id).delete();
    }
}
