package dev.hotcart.labs.obvious;

import dev.hotcart.labs.rig.OrderForm;
import dev.hotcart.labs.rig.Seller;
import dev.hotcart.labs.rig.Toolbox;
import dev.hotcart.labs.rig.Waits;
import java.time.Duration;
import java.util.UUID;
import org.redisson.api.RBucket;

/** Guards {@link ReadCheckWrite} with a lock in Redis. The lock has a lease, so that a crash cannot keep it for ever. */
public record SetNxLock(Toolbox tools) implements Seller {
    private static final Duration LEASE = Duration.ofMillis(800);

    @Override
    public boolean order(OrderForm order) {
        RBucket<String> lock = tools.redis().getBucket("lock:" + order.sku());
        String owner = UUID.randomUUID().toString();
        // SET lock:SKU owner NX PX 800
        while (!lock.setIfAbsent(owner, LEASE)) {
            Waits.sleep(Duration.ofMillis(10));
        }
        try {
            return new ReadCheckWrite(tools).order(order);
        } finally {
            // Deletes the lock only if it is still ours.
            lock.compareAndSet(owner, null);
        }
    }
}
