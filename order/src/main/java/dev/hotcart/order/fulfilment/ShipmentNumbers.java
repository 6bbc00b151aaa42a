package dev.hotcart.order.fulfilment;

import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.order.domain.ShipmentNumber;
import dev.hotcart.redis.LuaScript;
import dev.hotcart.redis.Redis;
import java.time.Duration;
import java.time.LocalDate;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Counts shipments in Redis, so that shippers need not take turns. Redis can forget or go back, so the counter never
 * starts below what MySQL holds, and a primary key has the last word.
 */
@Component
class ShipmentNumbers {

    private static final LuaScript<Long> NEXT = LuaScript.answeringNumber(ShipmentNumbers.class, "next-number.lua");
    private static final Duration COUNTER_LIFETIME = Duration.ofDays(2);

    private final Redis redis;
    private final JdbcTemplate template;
    private final JdbcClient jdbc;

    ShipmentNumbers(Redis redis, JdbcTemplate template, JdbcClient jdbc) {
        this.template = template;
        this.redis = redis;
        this.jdbc = jdbc;
    }

    /** Hands {@code work} the numbers that it asks for, and stores them in the caller's transaction. */
    void use(LocalDate day, Consumer<Supplier<ShipmentNumber>> work) {
        MultiRowInsert taken = new MultiRowInsert("shipment_number (day, sequence)");
        AtomicLong last = new AtomicLong();
        work.accept(() -> {
            last.set(next(day, last.get()));
            taken.add(day, last.get());
            return new ShipmentNumber(day, last.get());
        });
        taken.execute(template);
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
        return jdbc.sql("SELECT COALESCE(MAX(sequence), 0) FROM shipment_number WHERE day = ?")
                .param(day)
                .query(Long.class)
                .single();
    }
}
