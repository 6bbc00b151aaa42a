package dev.hotcart.labs.schedule;

import dev.hotcart.labs.rig.Rig;
import dev.hotcart.labs.rig.Seller;
import dev.hotcart.labs.rig.Statements;
import dev.hotcart.labs.rig.Timeline;
import dev.hotcart.labs.rig.Verdict;
import dev.hotcart.labs.rig.Waits;
import dev.hotcart.labs.rig.Way;
import dev.hotcart.testkit.Crowd;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** Measures how fast a way sells one SKU to a crowd. Only its counts are judged, since speed depends on the machine. */
record HotSku(Rig rig) {
    private static final int BUYERS = 32;
    private static final int UNITS = 1_000_000;
    private static final Duration WARM_UP = Duration.ofSeconds(1);
    private static final Duration MEASURED = Duration.ofSeconds(1);

    /** The labs' MySQL does not sync its disk, which would hide what a commit costs. */
    private static final Duration DISK_SYNC = Duration.ofMillis(5);

    static final String TITLE = "%d buyers keep ordering one SKU. The lab adds %d ms to each COMMIT, for a disk's sync"
            .formatted(BUYERS, DISK_SYNC.toMillis());

    Verdict sell(Way<Seller> way, Timeline timeline) {
        orderFor(WARM_UP, BUYERS / 2, way, way.storage().newSku(UNITS));
        String sku = way.storage().newSku(UNITS);
        Commits commits = new Commits();
        long start = System.nanoTime();
        try (var _ = Statements.watch(commits)) {
            orderFor(MEASURED, BUYERS, way, sku);
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        int orders = way.storage().orders(sku).size();
        long taken = UNITS - way.storage().available(sku);
        timeline.note(
                "MySQL",
                "takes " + Timeline.count(orders, "order") + " in "
                        + Timeline.count(commits.withOrders.get(), "commit"));
        return new Verdict(
                orders > 0 && orders == taken,
                "%d units for %d orders, at %d orders a second".formatted(taken, orders, Math.round(orders / seconds)));
    }

    private void orderFor(Duration time, int buyers, Way<Seller> way, String sku) {
        long end = System.nanoTime() + time.toNanos();
        Crowd.atOnce(buyers, buyer -> {
            while (System.nanoTime() - end < 0) {
                way.instanceFor(buyer).order(rig.newOrder(buyer, sku));
            }
            return buyer;
        });
    }

    /** Slows each commit, and counts those that have orders. */
    private static final class Commits implements Statements.Watcher {
        private final Set<Thread> inserting = ConcurrentHashMap.newKeySet();
        private final AtomicLong withOrders = new AtomicLong();

        @Override
        public void before(String sql) {
            if (sql.startsWith("INSERT INTO orders")) {
                inserting.add(Thread.currentThread());
            } else if (sql.equalsIgnoreCase("COMMIT") && inserting.remove(Thread.currentThread())) {
                withOrders.incrementAndGet();
                Waits.sleep(DISK_SYNC);
            }
        }
    }
}
