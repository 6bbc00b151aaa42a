package dev.hotcart.labs.schedule;

import dev.hotcart.labs.obvious.DelayedQueueAlone;
import dev.hotcart.labs.rig.Report;
import dev.hotcart.labs.rig.Rig;
import dev.hotcart.labs.rig.Seller;
import dev.hotcart.labs.rig.Storage;
import dev.hotcart.labs.rig.Timeline;
import dev.hotcart.labs.rig.Verdict;
import dev.hotcart.labs.rig.Waits;
import dev.hotcart.labs.rig.Way;
import java.time.Duration;
import java.util.List;

public record LostTimer(Rig rig) implements Schedule {
    private static final int UNITS = 2;

    /** Promise P5 allows this long for an order whose timer was lost. */
    private static final Duration TIME_TO_CLOSE = Duration.ofSeconds(15);

    @Override
    public void run(Report report) {
        report.scene("Redis loses the timer of an order that is never paid");
        report.shouldFail(rig.seller(DelayedQueueAlone::new), this::loseATimer);
        report.shouldHold(rig.hotcartSeller(), this::loseATimer);
    }

    private Verdict loseATimer(Way<Seller> way, Timeline timeline) {
        Storage storage = way.storage();
        try (Sale sale = new Sale(rig, way, timeline, UNITS)) {
            sale.ada.order();
            rig.emptyRedis();
            timeline.note("Redis", "loses its data");
            sale.bob.order();
            rig.skip(Duration.ofMinutes(16));
            timeline.note("Clock", "moves on by 16 minutes, and no one has paid");

            // Ada's deadline came first, so once Bob's order is closed, hers is overdue too.
            Waits.atMost(TIME_TO_CLOSE, () -> storage.available(sale.sku) > 0);
            Waits.atMost(Duration.ofSeconds(1), () -> storage.available(sale.sku) == UNITS);
            List<String> orders = storage.orders(sale.sku);
            long available = storage.available(sale.sku);
            timeline.note("MySQL", "has their orders as " + String.join(" and ", orders));
            return new Verdict(
                    orders.equals(List.of("CLOSED", "CLOSED")) && available == UNITS,
                    Timeline.count(orders.size(), "unpaid order") + ", " + available + " of " + UNITS
                            + " units back on sale");
        }
    }
}
