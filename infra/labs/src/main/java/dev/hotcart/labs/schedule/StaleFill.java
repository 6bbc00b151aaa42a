package dev.hotcart.labs.schedule;

import dev.hotcart.labs.obvious.CacheAside;
import dev.hotcart.labs.obvious.DoubleDelete;
import dev.hotcart.labs.rig.Breakpoint;
import dev.hotcart.labs.rig.Prices;
import dev.hotcart.labs.rig.Report;
import dev.hotcart.labs.rig.Rig;
import dev.hotcart.labs.rig.Timeline;
import dev.hotcart.labs.rig.Verdict;
import dev.hotcart.labs.rig.Waits;
import dev.hotcart.labs.rig.Way;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

public record StaleFill(Rig rig) implements Schedule {
    private static final long OLD_PRICE = 1000;
    private static final long NEW_PRICE = 800;

    /** Promise P8 allows another instance this long to show an edit. */
    private static final Duration TIME_TO_SHOW = Duration.ofSeconds(1);

    @Override
    public void run(Report report) {
        report.scene("A price changes between a reader's query and its write to the cache");
        report.shouldFail(rig.prices(CacheAside::new), this::editDuringARead);
        report.shouldFail(rig.prices(DoubleDelete::new), this::editDuringARead);
        report.shouldHold(rig.hotcartPrices(), this::editDuringARead);
    }

    private Verdict editDuringARead(Way<Prices> way, Timeline timeline) {
        long id = way.storage().newProduct(OLD_PRICE);
        try (Breakpoint afterQuery =
                Breakpoint.after(sql -> way.storage().isProductQuery(sql) && sql.contains(Long.toString(id)))) {
            CompletableFuture<Optional<Long>> slowRead =
                    Waits.start(() -> way.instanceA().read(id));
            if (afterQuery.awaitHit()) {
                timeline.note("Ada", "misses the cache on instance A, which queries MySQL and pauses");
            }
            way.instanceB().change(id, NEW_PRICE);
            timeline.note("Admin", "changes the price from " + OLD_PRICE + " to " + NEW_PRICE + " on instance B");
            timeline.note("Redis", "has " + way.storage().cached(id));
            afterQuery.resume();
            timeline.note("A", "goes on with the price " + slowRead.join().orElseThrow());
        }
        String cached = way.storage().cached(id);
        timeline.note("Redis", "has " + cached);
        boolean cameBack = cached.contains("price " + OLD_PRICE);
        Waits.atMost(TIME_TO_SHOW, () -> shown(way, id).equals(List.of(NEW_PRICE, NEW_PRICE)));
        List<Long> shown = shown(way, id);
        return new Verdict(
                !cameBack && shown.equals(List.of(NEW_PRICE, NEW_PRICE)),
                "the old price %s; now instance A shows %d and B shows %d"
                        .formatted(cameBack ? "came back" : "stayed out", shown.getFirst(), shown.getLast()));
    }

    private static List<Long> shown(Way<Prices> way, long id) {
        return List.of(
                way.instanceA().read(id).orElseThrow(), way.instanceB().read(id).orElseThrow());
    }
}
