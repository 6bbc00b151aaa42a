package dev.hotcart.order.fulfilment;

import dev.hotcart.order.domain.ShipmentNumber;
import dev.hotcart.redis.LuaScript;
import dev.hotcart.redis.Redis;
import java.time.Duration;
import java.time.LocalDate;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Counts shipments in Redis, so that shippers need not take turns. Redis can forget or go back, so the counter never
 * starts below what MySQL holds, and a unique index has the last word.
 */
@Component
class ShipmentNumbers {

    private static final LuaScript<Long> NEXT = LuaScript.answeringNumber(ShipmentNumbers.class, "next-number.lua");
    private static final Duration COUNTER_LIFETIME = Duration.ofDays(2);

    private final Redis redis;
    private final JdbcClient jdbc;

    ShipmentNumbers(Redis redis, JdbcClient jdbc) {
        this.redis = redis;
        this.jdbc = jdbc;
    }

    /** For one transaction, whose numbers MySQL does not hold yet. */
    Supplier<ShipmentNumber> of(LocalDate day) {
        AtomicLong last = new AtomicLong();
        return () -> {
            last.set(next(day, last.get()));
            return new ShipmentNumber(day, last.get());
        };
    }

    private long next(LocalDate day, long last) {
        LuaScript.Call call = LuaScript.Call.on(
                "order:v1:shipments:" + day, last > 0 ? last : highestStored(day), COUNTER_LIFETIME.toMillis());
        return Redis.orElse(() -> redis.run(NEXT, call), () -> Math.max(last + 1, nextFromMysql(day)));
    }

    private long nextFromMysql(LocalDate day) {
        jdbc.sql("SELECT id FROM shipment_turn FOR UPDATE").query().singleValue();
        return highestStored(day) + 1;
    }

    private long highestStored(LocalDate day) {
        return jdbc.sql("SELECT COALESCE(MAX(shipment_sequence), 0) FROM orders WHERE shipment_day = ?")
                .param(day)
                .query(Long.class)
                .single();
    }
}
