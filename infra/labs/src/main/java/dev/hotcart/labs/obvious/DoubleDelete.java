package dev.hotcart.labs.obvious;

import dev.hotcart.labs.rig.Prices;
import dev.hotcart.labs.rig.Toolbox;
import dev.hotcart.labs.rig.Waits;
import java.time.Duration;
import java.util.Optional;

/** {@link CacheAside}, whose writer deletes the entry once more a little later, in case a slow reader has stored it. */
public record DoubleDelete(Toolbox tools) implements Prices {
    private static final Duration DELAY = Duration.ofMillis(300);

    @Override
    public Optional<Long> read(long id) {
        return new CacheAside(tools).read(id);
    }

    @Override
    public void change(long id, long price) {
        tools.sql("UPDATE product SET price = ? WHERE id = ?", price, id).update();
        tools.redis().getBucket("product:" + id).delete();
        Waits.sleep(DELAY);
        tools.redis().getBucket("product:" + id).delete();
    }
}
