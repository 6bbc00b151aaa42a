package dev.hotcart.labs.schedule;

import dev.hotcart.labs.obvious.CacheAside;
import dev.hotcart.labs.rig.Prices;
import dev.hotcart.labs.rig.Report;
import dev.hotcart.labs.rig.Rig;
import dev.hotcart.labs.rig.Timeline;
import dev.hotcart.labs.rig.Verdict;
import dev.hotcart.labs.rig.Way;
import dev.hotcart.testkit.Crowd;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

public record CacheAvalanche(Rig rig) implements Schedule {
    private static final int PRODUCTS = 100;

    @Override
    public void run(Report report) {
        report.scene("Entries that were cached together expire together; then Redis loses its data");
        report.shouldFail(rig.prices(CacheAside::new), this::loseAllEntries);
        report.shouldHold(rig.hotcartPrices(), this::loseAllEntries);
    }

    private Verdict loseAllEntries(Way<Prices> way, Timeline timeline) {
        List<Long> ids = Crowd.inTurns(PRODUCTS, 2, _ -> way.storage().newProduct(1000));
        Reads filling = Reads.oneByOne(way, ids);
        timeline.note("Cache", "is filled with " + filling.found() + " products");

        rig.skip(Duration.ofSeconds(61));
        timeline.note("Clock", "moves on by 61 s");
        Reads expired = readAll(way, timeline, ids);

        rig.emptyRedis();
        timeline.note("Redis", "loses its data");
        Reads emptied = readAll(way, timeline, ids);

        return new Verdict(
                filling.queries() > 0
                        && Stream.of(expired, emptied)
                                .allMatch(reads -> reads.sparedMysql() && reads.found() == PRODUCTS),
                expired.summary() + "; then " + emptied.summary());
    }

    private static Reads readAll(Way<Prices> way, Timeline timeline, List<Long> ids) {
        timeline.note("Crowd", "reads all " + ids.size() + " at once");
        Reads reads = Reads.atOnce(way, ids);
        timeline.note("MySQL", reads.cost());
        return reads;
    }
}
