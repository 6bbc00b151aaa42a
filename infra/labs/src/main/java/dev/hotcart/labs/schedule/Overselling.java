package dev.hotcart.labs.schedule;

import dev.hotcart.labs.obvious.OptimisticLock;
import dev.hotcart.labs.obvious.ReadCheckWrite;
import dev.hotcart.labs.obvious.RowLock;
import dev.hotcart.labs.rig.Breakpoint;
import dev.hotcart.labs.rig.Report;
import dev.hotcart.labs.rig.Rig;
import dev.hotcart.labs.rig.Seller;
import dev.hotcart.labs.rig.Timeline;
import dev.hotcart.labs.rig.Verdict;
import dev.hotcart.labs.rig.Waits;
import dev.hotcart.labs.rig.Way;

public record Overselling(Rig rig) implements Schedule {
    @Override
    public void run(Report report) {
        report.scene("Two buyers read the last unit");
        report.shouldFail(rig.seller(ReadCheckWrite::new), this::race);
        report.shouldHold(rig.seller(RowLock::new), this::race);
        report.shouldHold(rig.seller(OptimisticLock::new), this::race);
        report.shouldHold(rig.hotcartSeller(), this::race);

        HotSku hotSku = new HotSku(rig);
        report.scene(HotSku.TITLE);
        report.shouldHold(rig.seller(RowLock::new), hotSku::sell);
        report.shouldHold(rig.seller(OptimisticLock::new), hotSku::sell);
        report.shouldHold(rig.hotcartSeller(), hotSku::sell);
    }

    private Verdict race(Way<Seller> way, Timeline timeline) {
        try (Sale sale = new Sale(rig, way, timeline, 1);
                var _ = sale.showWrites();
                Breakpoint afterRead = Breakpoint.after(sale::readsStock)) {
            sale.ada.startOrder();
            if (afterRead.awaitHit()) {
                timeline.note("A", "has read the stock, and pauses");
            }
            sale.bob.startOrder();
            Waits.atMost(Waits.PATIENCE, () -> sale.bob.isDone() || rig.someoneWaitsForARowLock());
            if (rig.someoneWaitsForARowLock()) {
                timeline.note("B", "waits for a row lock");
            } else {
                sale.bob.awaitResponse(Waits.PATIENCE);
            }
            timeline.note("A", "goes on");
            afterRead.resume();
            sale.ada.awaitResponse(Waits.PATIENCE);
            sale.bob.awaitResponse(Waits.PATIENCE);
            return sale.verdict();
        }
    }
}
