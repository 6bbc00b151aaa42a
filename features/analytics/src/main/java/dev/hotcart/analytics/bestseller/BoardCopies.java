package dev.hotcart.analytics.bestseller;

import dev.hotcart.analytics.calendar.Period;
import dev.hotcart.analytics.calendar.ShopCalendar;
import dev.hotcart.redis.LuaScript;
import dev.hotcart.redis.Redis;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Keeps a sorted set equal to each board in MySQL. A copy carries its own version, so an ordinary update, the repair
 * of a stale copy and the rebuilding of a lost one are the same thing: write the totals above that version.
 */
@Component
class BoardCopies {

    private static final int TOTALS_PER_STEP = 1_000;
    private static final LuaScript<Long> VERSION = LuaScript.answeringNumber(BoardCopies.class, "version.lua");
    private static final LuaScript<Long> ADVANCE = LuaScript.answeringNumber(BoardCopies.class, "advance.lua");

    private final Redis redis;
    private final TotalsTable totals;
    private final ShopCalendar calendar;

    BoardCopies(Redis redis, TotalsTable totals, ShopCalendar calendar) {
        this.redis = redis;
        this.totals = totals;
        this.calendar = calendar;
    }

    static String keyOf(Period period) {
        return "analytics:v1:best-sellers:" + period.name();
    }

    /** Makes up for a crash after a commit, an outage, and whatever Redis has lost. */
    @Scheduled(fixedDelay = 1000)
    void repair() {
        update(Period.allKeptOn(calendar.today()));
    }

    void update(Collection<Period> periods) {
        LocalDate today = calendar.today();
        List<Map.Entry<Period, Long>> boards = totals.versions(periods).entrySet().stream()
                .filter(board -> board.getKey().isKeptOn(today))
                .toList();
        List<Long> copied = redis.runAll(
                VERSION,
                boards.stream()
                        .map(board -> LuaScript.Call.on(keyOf(board.getKey())))
                        .toList());
        for (int i = 0; i < boards.size(); i++) {
            catchUp(boards.get(i).getKey(), copied.get(i), boards.get(i).getValue());
        }
    }

    private void catchUp(Period period, long copied, long target) {
        if (copied > target && copied > totals.version(period)) {
            // Ahead of MySQL even at a second look, as after MySQL was restored from a backup.
            redis.call(redisson -> redisson.getKeys().unlink(keyOf(period)));
            return;
        }
        long version = copied;
        while (version < target) {
            List<TotalsTable.Total> changes = totals.changedAfter(version, period, TOTALS_PER_STEP);
            if (changes.isEmpty() || !advance(period, version, changes)) {
                return;
            }
            version = changes.getLast().version();
        }
    }

    /** Fails if another writer came first, or Redis has lost the copy meanwhile. */
    private boolean advance(Period period, long from, List<TotalsTable.Total> changes) {
        List<Object> arguments = new ArrayList<>(List.of(from, changes.getLast().version(), period.expiry(calendar)));
        changes.forEach(total -> Collections.addAll(arguments, -total.units(), total.sku()));
        return redis.run(ADVANCE, new LuaScript.Call(List.of(keyOf(period)), arguments)) == 1;
    }
}
