package dev.hotcart.analytics.view;

import static java.util.stream.Collectors.groupingBy;

import dev.hotcart.analytics.calendar.ShopCalendar;
import dev.hotcart.redis.LuaScript;
import dev.hotcart.redis.Redis;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A HyperLogLog of visitors and a counter of views, for each day of each product and of the whole shop. */
@Component
class Visitors {

    record Visits(long uniqueVisitors, long views) {}

    static final int DAYS_KEPT = 92;

    private static final String SHOP = "shop";
    private static final int VISITORS_PER_CALL = 1_000;
    private static final LuaScript<Long> ADD = LuaScript.answeringNumber(Visitors.class, "add-visits.lua");
    private static final LuaScript<List<Long>> COUNT = LuaScript.answeringNumbers(Visitors.class, "count-visits.lua");

    private final Redis redis;
    private final ShopCalendar calendar;

    Visitors(Redis redis, ShopCalendar calendar) {
        this.redis = redis;
        this.calendar = calendar;
    }

    void add(List<Tally> tallies) {
        List<LuaScript.Call> calls = new ArrayList<>();
        tallies.forEach(tally -> calls.addAll(additions(subject(tally.productId()), tally.day(), List.of(tally))));
        tallies.stream()
                .collect(groupingBy(Tally::day))
                .forEach((day, ofDay) -> calls.addAll(additions(SHOP, day, ofDay)));
        redis.runAll(ADD, calls);
    }

    /** Of the whole shop, without a product. Someone who came on several of the days is one visitor. */
    Visits count(@Nullable Long productId, LocalDate from, LocalDate to) {
        List<String> keys = from.datesUntil(to.plusDays(1))
                .flatMap(day -> keys(subject(productId), day).stream())
                .toList();
        List<Long> counts = redis.run(COUNT, new LuaScript.Call(keys, List.of()));
        return new Visits(counts.getFirst(), counts.getLast());
    }

    private List<LuaScript.Call> additions(String subject, LocalDate day, List<Tally> tallies) {
        long expiry = calendar.startOf(day.plusDays(1 + DAYS_KEPT));
        List<LuaScript.Call> calls = new ArrayList<>();
        tallies.stream()
                .flatMap(tally -> tally.visitors().stream())
                .distinct()
                .gather(Gatherers.windowFixed(VISITORS_PER_CALL))
                .forEach(visitors -> {
                    long views = calls.isEmpty() ? Tally.viewsOf(tallies) : 0;
                    List<Object> arguments = new ArrayList<>(List.of(expiry, views));
                    arguments.addAll(visitors);
                    calls.add(new LuaScript.Call(keys(subject, day), arguments));
                });
        return calls;
    }

    private static String subject(@Nullable Long productId) {
        return productId == null ? SHOP : productId.toString();
    }

    /** The hash tag puts all days of a subject in one slot, where PFCOUNT can merge them. */
    private static List<String> keys(String subject, LocalDate day) {
        String suffix = ":{" + subject + "}:" + day;
        return List.of("analytics:v1:visitors" + suffix, "analytics:v1:views" + suffix);
    }
}
