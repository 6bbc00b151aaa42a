package dev.hotcart.labs.schedule;

import dev.hotcart.labs.rig.Prices;
import dev.hotcart.labs.rig.Statements;
import dev.hotcart.labs.rig.Storage;
import dev.hotcart.labs.rig.Timeline;
import dev.hotcart.labs.rig.Waits;
import dev.hotcart.labs.rig.Way;
import dev.hotcart.testkit.Crowd;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;

/** What some reads of products cost MySQL. */
record Reads(int count, long found, int queries, int queriesAtOnce) {
    /** A cache has held if at most one read in this many becomes a query. */
    private static final int READS_PER_QUERY = 5;

    /** Below the time after which Hotcart's readers would give up. */
    private static final Duration MAX_HOLD = Duration.ofSeconds(2);

    static Reads oneByOne(Way<Prices> way, List<Long> ids) {
        Queries queries = new Queries(way.storage(), new CountDownLatch(0));
        try (var _ = Statements.watch(queries)) {
            return queries.costOf(Crowd.inTurns(
                    ids.size(), 1, reader -> way.instanceFor(reader).read(ids.get(reader))));
        }
    }

    /** One reader for each id. No query returns until all have arrived, as when MySQL is slower than the crowd. */
    static Reads atOnce(Way<Prices> way, List<Long> ids) {
        CountDownLatch allArrived = new CountDownLatch(1);
        Queries queries = new Queries(way.storage(), allArrived);
        long arrivedBefore = way.storage().readersArrived();
        try (var _ = Statements.watch(queries)) {
            var prices = Waits.start(() ->
                    Crowd.atOnce(ids.size(), reader -> way.instanceFor(reader).read(ids.get(reader))));
            Waits.atMost(
                    MAX_HOLD, () -> prices.isDone() || way.storage().readersArrived() - arrivedBefore >= ids.size());
            allArrived.countDown();
            return queries.costOf(prices.join());
        }
    }

    boolean sparedMysql() {
        return queries * READS_PER_QUERY <= count;
    }

    String cost() {
        return "gets " + Timeline.count(queries, "query")
                + (queriesAtOnce > 1 ? ", up to " + queriesAtOnce + " at once" : "");
    }

    String summary() {
        return count + " reads, " + Timeline.count(queries, "query");
    }

    private static final class Queries implements Statements.Watcher {
        private final Storage storage;
        private final CountDownLatch mayReturn;
        private final AtomicInteger total = new AtomicInteger();
        private final AtomicInteger running = new AtomicInteger();
        private final AtomicInteger mostAtOnce = new AtomicInteger();

        Queries(Storage storage, CountDownLatch mayReturn) {
            this.storage = storage;
            this.mayReturn = mayReturn;
        }

        @Override
        public void before(String sql) {
            if (storage.isProductQuery(sql)) {
                total.incrementAndGet();
                mostAtOnce.accumulateAndGet(running.incrementAndGet(), Math::max);
            }
        }

        @Override
        public void after(String sql, long changedRows) {
            if (storage.isProductQuery(sql)) {
                Waits.until(mayReturn);
                running.decrementAndGet();
            }
        }

        Reads costOf(List<Optional<Long>> prices) {
            return new Reads(
                    prices.size(), prices.stream().filter(Optional::isPresent).count(), total.get(), mostAtOnce.get());
        }
    }
}
