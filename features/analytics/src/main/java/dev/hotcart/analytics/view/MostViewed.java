package dev.hotcart.analytics.view;

import static java.util.stream.Collectors.groupingBy;

import dev.hotcart.analytics.calendar.Period;
import dev.hotcart.analytics.calendar.ShopCalendar;
import dev.hotcart.analytics.leaderboard.BoardReader;
import dev.hotcart.analytics.leaderboard.Selection;
import dev.hotcart.analytics.leaderboard.Standing;
import dev.hotcart.catalog.Catalog;
import dev.hotcart.common.AsString;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.redis.LuaScript;
import dev.hotcart.redis.Redis;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;

/** A sorted set of products for each period. It lives only in Redis, so its scores are simply incremented. */
@Service
class MostViewed {

    record ViewedProduct(long rank, @AsString long productId, String name, long views) {}

    private static final LuaScript<Long> ADD = LuaScript.answeringNumber(MostViewed.class, "add-views.lua");

    private final Limit readers;
    private final Redis redis;
    private final BoardReader boards;
    private final Catalog catalog;
    private final ShopCalendar calendar;

    MostViewed(Redis redis, BoardReader boards, Catalog catalog, ShopCalendar calendar, Limits limits) {
        this.readers = limits.named("most-viewed");
        this.redis = redis;
        this.boards = boards;
        this.catalog = catalog;
        this.calendar = calendar;
    }

    void add(List<Tally> tallies) {
        List<LuaScript.Call> calls = new ArrayList<>();
        tallies.stream()
                .collect(groupingBy(Tally::day))
                .forEach((day, ofDay) -> Period.around(day).forEach(period -> calls.add(addition(period, ofDay))));
        redis.runAll(ADD, calls);
    }

    List<ViewedProduct> read(Period period, Selection selection) {
        List<Standing> standings = boards.read(keyOf(period), selection);
        List<Long> ids =
                standings.stream().map(place -> Long.valueOf(place.member())).toList();
        Map<Long, String> names = readers.call(() -> catalog.namesOfProducts(ids));
        return standings.stream()
                .map(place -> {
                    long id = Long.parseLong(place.member());
                    return new ViewedProduct(place.rank(), id, names.getOrDefault(id, ""), place.score());
                })
                .toList();
    }

    private LuaScript.Call addition(Period period, List<Tally> tallies) {
        List<Long> arguments = new ArrayList<>(List.of(period.expiry(calendar)));
        tallies.forEach(tally -> Collections.addAll(arguments, -tally.views(), tally.productId()));
        return new LuaScript.Call(List.of(keyOf(period)), arguments);
    }

    private static String keyOf(Period period) {
        return "analytics:v1:most-viewed:" + period.name();
    }
}
