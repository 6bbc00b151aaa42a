package dev.hotcart.shopper.viewed;

import dev.hotcart.redis.LuaScript;
import dev.hotcart.redis.Redis;
import dev.hotcart.shopper.CustomerKeys;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Repository;

/** One List for each customer. An entry carries its time, because instances flush their views in any order. */
@Repository
class ViewLists implements CustomerKeys {

    static final int LENGTH = 50;

    private static final Duration IDLE_LIFETIME = Duration.ofDays(30);
    private static final LuaScript<Long> MERGE = LuaScript.answeringNumber(ViewLists.class, "merge.lua");

    private final Redis redis;

    ViewLists(Redis redis) {
        this.redis = redis;
    }

    /** Sends all in one pipeline. */
    void add(Map<Long, LatestViews> byCustomer) {
        redis.runAll(
                MERGE,
                byCustomer.entrySet().stream()
                        .map(own -> merging(own.getKey(), own.getValue()))
                        .toList());
    }

    List<Long> productsOf(long customerId) {
        List<String> entries = redis.call(
                redisson -> redisson.<String>getList(keyOf(customerId)).readAll());
        return entries.stream()
                .map(entry -> Long.valueOf(entry.substring(entry.indexOf(':') + 1)))
                .toList();
    }

    @Override
    public List<String> keysOf(long customerId) {
        return List.of(keyOf(customerId));
    }

    private static LuaScript.Call merging(long customerId, LatestViews views) {
        List<Object> arguments = new ArrayList<>(List.of(LENGTH, IDLE_LIFETIME.toSeconds()));
        arguments.addAll(views.toEntries());
        return new LuaScript.Call(List.of(keyOf(customerId)), arguments);
    }

    private static String keyOf(long customerId) {
        return "shopper:v1:viewed:" + customerId;
    }
}
