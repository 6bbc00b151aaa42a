package dev.hotcart.labs.obvious;

import dev.hotcart.labs.rig.OrderForm;
import dev.hotcart.labs.rig.Seller;
import dev.hotcart.labs.rig.Toolbox;
import java.time.Duration;
import org.redisson.api.RBucket;

/** Notes each order's key in Redis with SET NX. A key that is there already marks a retry. */
public record KeyInRedis(Toolbox tools) implements Seller {
    @Override
    public boolean order(OrderForm order) {
        RBucket<String> seen = tools.redis().getBucket("seen:" + order.customerId() + ":" + order.key());
        if (!seen.setIfAbsent("yes", Duration.ofDays(1))) {
            return true;
        }
        boolean ordered = new RowLock(tools).order(order);
        if (!ordered) {
            seen.delete();
        }
        return ordered;
    }
}
