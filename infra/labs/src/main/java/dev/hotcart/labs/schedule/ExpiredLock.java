package dev.hotcart.labs.schedule;

import dev.hotcart.labs.obvious.SetNxLock;
import dev.hotcart.labs.rig.Breakpoint;
import dev.hotcart.labs.rig.Report;
import dev.hotcart.labs.rig.Rig;
import dev.hotcart.labs.rig.Seller;
import dev.hotcart.labs.rig.Timeline;
import dev.hotcart.labs.rig.Verdict;
import dev.hotcart.labs.rig.Waits;
import dev.hotcart.labs.rig.Way;
import java.time.Duration;

public record ExpiredLock(Rig rig) implements Schedule {
    private static final Duration PAUSE = Duration.ofSeconds(1);

    @Override
    public void run(Report report) {
        report.scene("An instance pauses while it sells the last unit, until the next buyer has been served");
        report.shouldFail(rig.seller(SetNxLock::new), this::pauseTheHolder);
        report.shouldHold(rig.hotcartSeller(), this::pauseTheHolder);
    }

    private Verdict pauseTheHolder(Way<Seller> way, Timeline timeline) {
        try (Sale sale = new Sale(rig, way, timeline, 1);
                var _ = sale.showWrites();
                Breakpoint afterRead = Breakpoint.after(sale::readsStock)) {
            sale.ada.startOrder();
            if (afterRead.awaitHit()) {
                timeline.note("A", "has read the stock, and pauses " + lockOn(sale.sku));
                Waits.sleep(PAUSE);
                timeline.note("A", "is still paused after " + PAUSE.toMillis() + " ms, " + lockOn(sale.sku));
            }
            sale.bob.order();
            timeline.note("A", "goes on");
            afterRead.resume();
            sale.ada.awaitResponse(Waits.PATIENCE);
            sale.bob.awaitResponse(Waits.PATIENCE);
            return sale.verdict();
        }
    }

    private String lockOn(String sku) {
        return rig.redis().getBucket("lock:" + sku).isExists() ? "with its lock in Redis" : "with no lock in Redis";
    }
}
