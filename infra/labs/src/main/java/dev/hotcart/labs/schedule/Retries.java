package dev.hotcart.labs.schedule;

import dev.hotcart.labs.obvious.KeyInRedis;
import dev.hotcart.labs.obvious.RowLock;
import dev.hotcart.labs.rig.OrderForm;
import dev.hotcart.labs.rig.Report;
import dev.hotcart.labs.rig.Rig;
import dev.hotcart.labs.rig.Seller;
import dev.hotcart.labs.rig.Timeline;
import dev.hotcart.labs.rig.Verdict;
import dev.hotcart.labs.rig.Way;

public record Retries(Rig rig) implements Schedule {
    @Override
    public void run(Report report) {
        report.scene("A response is lost, and the buyer tries again");
        report.shouldFail(rig.seller(RowLock::new), (way, timeline) -> retry(way, timeline, false));
        report.shouldHold(rig.seller(KeyInRedis::new), (way, timeline) -> retry(way, timeline, false));
        report.shouldHold(rig.hotcartSeller(), (way, timeline) -> retry(way, timeline, false));

        report.scene("The same, and Redis loses its data meanwhile");
        report.shouldFail(rig.seller(KeyInRedis::new), (way, timeline) -> retry(way, timeline, true));
        report.shouldHold(rig.hotcartSeller(), (way, timeline) -> retry(way, timeline, true));
    }

    private Verdict retry(Way<Seller> way, Timeline timeline, boolean loseRedis) {
        OrderForm order = rig.newOrder(0, way.storage().newSku(10));
        way.instanceA().order(order);
        timeline.note("Ada", "orders on instance A with the key K, and the response never reaches her");
        timeline.note(
                "MySQL",
                "has " + Timeline.count(way.storage().orders(order.sku()).size(), "order"));
        if (loseRedis) {
            rig.emptyRedis();
            timeline.note("Redis", "loses its data");
        }
        boolean accepted = way.instanceB().order(order);
        timeline.note(
                "Ada", "sends it again with K, to instance B, and is told: " + (accepted ? "it is yours" : "sold out"));
        int orders = way.storage().orders(order.sku()).size();
        return new Verdict(accepted && orders == 1, "1 purchase, " + Timeline.count(orders, "order") + " in MySQL");
    }
}
