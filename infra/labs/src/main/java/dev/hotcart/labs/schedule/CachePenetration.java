package dev.hotcart.labs.schedule;

import dev.hotcart.labs.obvious.CacheAside;
import dev.hotcart.labs.obvious.NullEntries;
import dev.hotcart.labs.rig.Prices;
import dev.hotcart.labs.rig.Report;
import dev.hotcart.labs.rig.Rig;
import dev.hotcart.labs.rig.Timeline;
import dev.hotcart.labs.rig.Verdict;
import dev.hotcart.labs.rig.Way;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

public record CachePenetration(Rig rig) implements Schedule {
    private static final int READS = 200;
    private static final long UNKNOWN_ID = 5_000_000;

    @Override
    public void run(Report report) {
        List<Long> same = Collections.nCopies(READS, UNKNOWN_ID);
        report.scene("A crawler keeps asking for one product that does not exist");
        report.shouldFail(rig.prices(CacheAside::new), (way, timeline) -> crawl(way, timeline, same));
        report.shouldHold(rig.prices(NullEntries::new), (way, timeline) -> crawl(way, timeline, same));
        report.shouldHold(rig.hotcartPrices(), (way, timeline) -> crawl(way, timeline, same));

        List<Long> different =
                LongStream.range(UNKNOWN_ID, UNKNOWN_ID + READS).boxed().toList();
        report.scene("It asks for another one each time");
        report.shouldFail(rig.prices(NullEntries::new), (way, timeline) -> crawl(way, timeline, different));
        report.shouldHold(rig.hotcartPrices(), (way, timeline) -> crawl(way, timeline, different));
    }

    private Verdict crawl(Way<Prices> way, Timeline timeline, List<Long> ids) {
        long real = way.storage().newProduct(1000);
        // Earlier null entries expire, and the product gets old enough for a Bloom filter to speak for it.
        rig.skip(Duration.ofMinutes(2));
        rig.rebuildProductFilter();

        timeline.note(
                "Crawler",
                "reads " + Timeline.count(Set.copyOf(ids).size(), "unknown id") + ", in " + READS + " requests");
        Reads crawled = Reads.oneByOne(way, ids);
        timeline.note("MySQL", crawled.cost());
        Reads control = Reads.oneByOne(way, List.of(real));
        timeline.note(
                "Ada",
                (control.found() == 1 ? "finds" : "does not find") + " a real product, with "
                        + Timeline.count(control.queries(), "query"));
        return new Verdict(
                crawled.sparedMysql() && crawled.found() == 0 && control.found() == 1 && control.queries() > 0,
                crawled.summary());
    }
}
