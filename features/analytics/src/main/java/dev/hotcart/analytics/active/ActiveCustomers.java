package dev.hotcart.analytics.active;

import dev.hotcart.analytics.calendar.ShopCalendar;
import dev.hotcart.redis.LuaScript;
import dev.hotcart.redis.Redis;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/**
 * A bitmap of customers for each day and month. A 64-bit id is too large for a bit offset, so customers are numbered
 * from 0 as they first appear. The numbers live beside the bitmaps: Redis loses both or neither.
 */
@Component
class ActiveCustomers {

    record Activity(LocalDate date, long daily, long monthly) {}

    private static final String PREFIX = "analytics:v1:{active}:";
    private static final int DAYS_KEPT = 92;
    private static final int MONTHS_KEPT = 24;
    private static final LuaScript<Long> MARK = LuaScript.answeringNumber(ActiveCustomers.class, "mark-active.lua");

    private static final LuaScript<Long> FORGET = LuaScript.answeringNumber(ActiveCustomers.class, "forget.lua");

    private final Redis redis;
    private final ShopCalendar calendar;

    ActiveCustomers(Redis redis, ShopCalendar calendar) {
        this.redis = redis;
        this.calendar = calendar;
    }

    void mark(LocalDate day, List<Long> customerIds) {
        YearMonth month = YearMonth.from(day);
        List<Long> arguments = new ArrayList<>(List.of(
                calendar.startOf(day.plusDays(1 + DAYS_KEPT)),
                calendar.startOf(month.plusMonths(1 + MONTHS_KEPT).atDay(1))));
        arguments.addAll(customerIds);
        redis.run(MARK, new LuaScript.Call(List.of(PREFIX + "offsets", PREFIX + day, PREFIX + month), arguments));
    }

    void forget(long customerId) {
        redis.run(FORGET, LuaScript.Call.on(PREFIX + "offsets", customerId));
    }

    Activity count(LocalDate day) {
        return new Activity(day, bitsOf(PREFIX + day), bitsOf(PREFIX + YearMonth.from(day)));
    }

    private long bitsOf(String key) {
        return redis.call(redisson -> redisson.getBitSet(key).cardinality());
    }
}
