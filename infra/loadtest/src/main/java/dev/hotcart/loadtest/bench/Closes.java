package dev.hotcart.loadtest.bench;

import dev.hotcart.infra.process.Wait;
import java.time.Duration;

/** Workloads in which many orders for one SKU are overdue at once. They have no timers, so the sweep closes them. */
final class Closes {

    private static final int ORDERS_PER_ROUND_SECOND = 3_000;
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final Rig rig;
    private final String sku;

    Closes(Rig rig) {
        this.rig = rig;
        this.sku = rig.newSku(Rig.AMPLE_STOCK);
    }

    Workload onAnIdleShop() {
        return seconds -> {
            Seeds.OrderIds orders = rig.seeds().unpaidOrders(sku, ORDERS_PER_ROUND_SECOND * seconds, true);
            Wait.until(this::allAreClosed, PATIENCE);
            Sample sample = rig.drained(Sample.of(Metric.FAILURES, (double) stillOpen(orders)));
            return sample.with(Metric.RATE, (double) rig.database().ratePerSecond("ended_at", orders));
        };
    }

    /** The rate and the latencies are those of the checkout, which is on the same SKU. */
    Workload duringCheckout(int count) {
        return seconds -> {
            Seeds.OrderIds orders = rig.seeds().unpaidOrders(sku, count, true);
            long dueMillis = System.currentTimeMillis();
            Wrk.Result checkout = checkOut(seconds);
            while (!allAreClosed() && checkout.seconds() < PATIENCE.toSeconds()) {
                checkout = checkout.followedBy(checkOut(seconds));
            }
            Sample sample = rig.drained(checkout.toSample());
            long closedMillis = rig.database()
                    .number("SELECT UNIX_TIMESTAMP(MAX(ended_at)) * 1000 FROM orders WHERE " + orders.condition());
            return sample.with(
                    Metric.CLOSING_TIME,
                    stillOpen(orders) > 0 ? Double.POSITIVE_INFINITY : (closedMillis - dueMillis) / 1e3);
        };
    }

    private Wrk.Result checkOut(int seconds) {
        return rig.wrk().run(rig.shop(), Rig.CONNECTIONS, seconds, "orders", sku);
    }

    private boolean allAreClosed() {
        return rig.database()
                        .number(
                                "SELECT EXISTS (SELECT 1 FROM orders WHERE status = 'PENDING_PAYMENT' AND expires_at <= NOW(3))")
                == 0;
    }

    private long stillOpen(Seeds.OrderIds orders) {
        return rig.database().number("SELECT SUM(status != 'CLOSED') FROM orders WHERE " + orders.condition());
    }
}
