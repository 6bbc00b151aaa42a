package dev.hotcart.labs;

import dev.hotcart.labs.rig.Report;
import dev.hotcart.labs.rig.Rig;
import dev.hotcart.labs.schedule.CacheAvalanche;
import dev.hotcart.labs.schedule.CacheBreakdown;
import dev.hotcart.labs.schedule.CachePenetration;
import dev.hotcart.labs.schedule.DualWrite;
import dev.hotcart.labs.schedule.ExpiredLock;
import dev.hotcart.labs.schedule.LostCounter;
import dev.hotcart.labs.schedule.LostTimer;
import dev.hotcart.labs.schedule.Overselling;
import dev.hotcart.labs.schedule.Retries;
import dev.hotcart.labs.schedule.Schedule;
import dev.hotcart.labs.schedule.StaleFill;
import java.io.PrintStream;
import java.util.Locale;
import java.util.function.Function;

/** The labs, in the guide's order. */
@SuppressWarnings("ImmutableEnumChecker")
enum Lab {
    OVERSELLING("Read, check and write; then a row lock, an optimistic lock and group commit", Overselling::new),
    EXPIRED_LOCK("A SET NX lock whose holder pauses past its lease", ExpiredLock::new),
    REDIS_COUNTER("Decrement in Redis and write later; then crash, or lose Redis", LostCounter::new),
    RETRIES("A lost response, and a second order", Retries::new),
    STALE_FILL("Cache-aside; then the delayed double delete", StaleFill::new),
    CACHE_PENETRATION("Reads of products that do not exist", CachePenetration::new),
    CACHE_BREAKDOWN("One popular entry expires", CacheBreakdown::new),
    CACHE_AVALANCHE("All entries vanish at once", CacheAvalanche::new),
    LOST_TIMER("A delayed queue alone", LostTimer::new),
    DUAL_WRITE("Commit, then publish", DualWrite::new);

    private final String summary;
    private final Function<Rig, Schedule> schedule;

    Lab(String summary, Function<Rig, Schedule> schedule) {
        this.summary = summary;
        this.schedule = schedule;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    String summary() {
        return summary;
    }

    /** Returns whether each way failed or held as the guide says. */
    boolean run(Rig rig, PrintStream out) {
        out.printf("%n# %s%n", label());
        long start = System.nanoTime();
        Report report = new Report(out);
        schedule.apply(rig).run(report);
        out.printf(Locale.ROOT, "%n%s took %.1f s.%n", label(), (System.nanoTime() - start) / 1e9);
        return report.isAsExpected();
    }
}
