package dev.hotcart.labs.obvious;

import dev.hotcart.labs.rig.OrderForm;
import dev.hotcart.labs.rig.Seller;
import dev.hotcart.labs.rig.Toolbox;
import java.time.Duration;
import org.redisson.api.RScoredSortedSet;

/** Closes unpaid orders from a delayed queue: a sorted set in Redis, with each order's deadline as its score. */
public record DelayedQueueAlone(Toolbox tools) implements Seller {
    private static final Duration PAY_WITHIN = Duration.ofMinutes(15);

    @Override
    public boolean order(OrderForm order) {
        if (!new RowLock(tools).order(order)) {
            return false;
        }
        String id = tools.sql("SELECT MAX(id) FROM orders WHERE customer_id = ?", order.customerId())
                .query(String.class)
                .single();
        timers().add((double) (tools.clock().millis() + PAY_WITHIN.toMillis()), id);
        return true;
    }

    @Override
    public void workInBackground() {
        for (String id : timers().valueRange(0, true, (double) tools.clock().millis(), true)) {
            closeIfUnpaid(id);
            timers().remove(id);
        }
    }

    private void closeIfUnpaid(String id) {
        tools.sql("""
                UPDATE orders JOIN stock USING (sku) SET status = 'CLOSED', available = available + 1
                WHERE id = ? AND status = 'PENDING_PAYMENT'""", id).update();
    }

    private RScoredSortedSet<String> timers() {
        return tools.redis().getScoredSortedSet("timers");
    }
}
