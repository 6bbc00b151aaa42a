package dev.hotcart.labs.schedule;

import dev.hotcart.labs.obvious.RedisCounter;
import dev.hotcart.labs.rig.Breakpoint;
import dev.hotcart.labs.rig.Report;
import dev.hotcart.labs.rig.Rig;
import dev.hotcart.labs.rig.Seller;
import dev.hotcart.labs.rig.Timeline;
import dev.hotcart.labs.rig.Verdict;
import dev.hotcart.labs.rig.Waits;
import dev.hotcart.labs.rig.Way;
import java.time.Duration;

public record LostCounter(Rig rig) implements Schedule {
    /** Enough for a shop that responds before it writes. */
    private static final Duration A_MOMENT = Duration.ofMillis(300);

    @Override
    public void run(Report report) {
        report.scene("An instance crashes before it has written the order for the last unit");
        report.shouldFail(rig.seller(RedisCounter::new), this::crash);
        report.shouldHold(rig.hotcartSeller(), this::crash);

        report.scene("Redis loses its data before the order for the last unit is written");
        report.shouldFail(rig.seller(RedisCounter::new), this::loseRedis);
        report.shouldHold(rig.hotcartSeller(), this::loseRedis);
    }

    private Verdict crash(Way<Seller> way, Timeline timeline) {
        try (Sale sale = new Sale(rig, way, timeline, 1);
                Breakpoint beforeWrite = Breakpoint.before(sale::locksOrWritesStock)) {
            sale.ada.startOrder();
            boolean stopped = beforeWrite.awaitHit();
            sale.ada.awaitResponse(A_MOMENT);
            if (stopped) {
                timeline.note("A", "crashes, just before it writes to MySQL");
            }
            sale.bob.order();
            // To everyone else, a thread that does not go on before the count has crashed.
            return sale.verdict();
        }
    }

    private Verdict loseRedis(Way<Seller> way, Timeline timeline) {
        try (Sale sale = new Sale(rig, way, timeline, 1);
                Breakpoint beforeWrite = Breakpoint.before(sale::locksOrWritesStock)) {
            sale.ada.startOrder();
            boolean stopped = beforeWrite.awaitHit();
            sale.ada.awaitResponse(A_MOMENT);
            if (stopped) {
                timeline.note("A", "pauses, just before it writes to MySQL");
            }
            rig.emptyRedis();
            timeline.note("Redis", "loses its data");
            sale.bob.order();
            timeline.note("A", "goes on");
            beforeWrite.resume();
            sale.ada.awaitResponse(Waits.PATIENCE);
            Waits.atMost(Waits.PATIENCE, () -> way.storage().orders(sale.sku).size() >= sale.buyersTold(true));
            return sale.verdict();
        }
    }
}
