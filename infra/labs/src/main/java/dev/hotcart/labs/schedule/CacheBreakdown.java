package dev.hotcart.labs.schedule;

import dev.hotcart.labs.obvious.CacheAside;
import dev.hotcart.labs.rig.Prices;
import dev.hotcart.labs.rig.Report;
import dev.hotcart.labs.rig.Rig;
import dev.hotcart.labs.rig.Timeline;
import dev.hotcart.labs.rig.Verdict;
import dev.hotcart.labs.rig.Way;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

public record CacheBreakdown(Rig rig) implements Schedule {
    private static final int READERS = 200;

    @Override
    public void run(Report report) {
        report.scene("The entry of a popular product expires");
        report.shouldFail(rig.prices(CacheAside::new), this::expireUnderACrowd);
        report.shouldHold(rig.hotcartPrices(), this::expireUnderACrowd);
    }

    private Verdict expireUnderACrowd(Way<Prices> way, Timeline timeline) {
        List<Long> ids = Collections.nCopies(READERS, way.storage().newProduct(1000));
        timeline.note("Crowd", "reads one product " + READERS + " times, in turn");
        Reads warm = Reads.oneByOne(way, ids);
        timeline.note("MySQL", warm.cost());
        rig.skip(Duration.ofSeconds(61));
        timeline.note("Clock", "moves on by 61 s");
        timeline.note("Crowd", "reads it " + READERS + " times at once");
        Reads cold = Reads.atOnce(way, ids);
        timeline.note("MySQL", cold.cost());
        return new Verdict(warm.queries() > 0 && cold.sparedMysql() && cold.found() == READERS, cold.summary());
    }
}
