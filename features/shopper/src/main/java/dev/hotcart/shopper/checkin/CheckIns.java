package dev.hotcart.shopper.checkin;

import dev.hotcart.common.Shop;
import dev.hotcart.redis.LuaScript;
import dev.hotcart.redis.Redis;
import dev.hotcart.shopper.CustomerKeys;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Service;

@Service
public class CheckIns implements CustomerKeys {

    private static final Duration IDLE_LIFETIME = Duration.ofDays(400);
    private static final LuaScript<Long> CHECK_IN = LuaScript.answeringNumber(CheckIns.class, "check-in.lua");

    private final Redis redis;
    private final Shop shop;

    CheckIns(Redis redis, Shop shop) {
        this.redis = redis;
        this.shop = shop;
    }

    public void checkIn(long customerId, Instant at) {
        redis.run(
                CHECK_IN,
                LuaScript.Call.on(keyOf(customerId), Attendance.bitOf(shop.dayOf(at)), IDLE_LIFETIME.toSeconds()));
    }

    /** A year is 46 bytes, so it reads them all. */
    Attendance of(long customerId) {
        return new Attendance(
                redis.call(redisson -> redisson.getBitSet(keyOf(customerId)).asBitSet()));
    }

    @Override
    public List<String> keysOf(long customerId) {
        return List.of(keyOf(customerId));
    }

    private static String keyOf(long customerId) {
        return "shopper:v1:check-ins:" + customerId;
    }
}
