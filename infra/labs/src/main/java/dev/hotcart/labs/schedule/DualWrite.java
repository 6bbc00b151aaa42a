package dev.hotcart.labs.schedule;

import dev.hotcart.labs.obvious.CommitThenPublish;
import dev.hotcart.labs.rig.Breakpoint;
import dev.hotcart.labs.rig.Report;
import dev.hotcart.labs.rig.Rig;
import dev.hotcart.labs.rig.Seller;
import dev.hotcart.labs.rig.Storage;
import dev.hotcart.labs.rig.Timeline;
import dev.hotcart.labs.rig.Verdict;
import dev.hotcart.labs.rig.Waits;
import dev.hotcart.labs.rig.Way;
import java.time.Duration;

public record DualWrite(Rig rig) implements Schedule {
    private static final Duration OUTAGE = Rig.PRODUCER_TIMEOUT.plusMillis(500);
    private static final Duration TIME_TO_ARRIVE = Duration.ofSeconds(20);

    @Override
    public void run(Report report) {
        report.scene("An instance crashes just after its commit");
        report.shouldFail(rig.seller(CommitThenPublish::new), this::crash);
        report.shouldHold(rig.hotcartSeller(), this::crash);

        report.scene("Kafka is down for longer than a producer keeps trying");
        report.shouldFail(rig.seller(CommitThenPublish::new), this::loseKafka);
        report.shouldHold(rig.hotcartSeller(), this::loseKafka);
    }

    private Verdict crash(Way<Seller> way, Timeline timeline) {
        try (Sale sale = new Sale(rig, way, timeline, 2);
                Breakpoint afterCommit = Breakpoint.afterCommitOf(sale::locksOrWritesStock)) {
            sale.ada.startOrder();
            if (afterCommit.awaitHit()) {
                timeline.note("A", "commits her order, and crashes");
            }
            sale.bob.order();
            return countEvents(way.storage(), sale.sku);
        }
    }

    private Verdict loseKafka(Way<Seller> way, Timeline timeline) {
        try (Sale sale = new Sale(rig, way, timeline, 2)) {
            rig.whileKafkaIsDown(() -> {
                timeline.note("Kafka", "goes down");
                long end = System.nanoTime() + OUTAGE.toNanos();
                sale.ada.order();
                Waits.atMost(OUTAGE, () -> System.nanoTime() - end > 0);
                timeline.note(
                        "MySQL",
                        "keeps " + Timeline.count(way.storage().unsentEvents(sale.sku), "event") + " to send later");
            });
            timeline.note("Kafka", "is back");
            sale.bob.order();
            return countEvents(way.storage(), sale.sku);
        }
    }

    /** Bob's event shows that events flow. Ada's is older, and gets a little longer. */
    private static Verdict countEvents(Storage storage, String sku) {
        int orders = storage.orders(sku).size();
        Waits.atMost(TIME_TO_ARRIVE, () -> storage.events(sku) > 0);
        Waits.atMost(Duration.ofSeconds(2), () -> storage.events(sku) >= orders);
        long events = storage.events(sku);
        return new Verdict(
                orders == 2 && events == orders,
                Timeline.count(orders, "order") + " in MySQL, " + Timeline.count(events, "event") + " in Kafka");
    }
}
