package dev.hotcart.shopper.viewed;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.hotcart.catalog.ProductViewed;
import dev.hotcart.redis.LuaScript;
import dev.hotcart.redis.Redis;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.stereotype.Repository;

/** One List for each customer. An entry carries its time, because instances flush their views in any order. */
@Repository
class ViewLists {

    static final int LENGTH = 50;

    private static final Duration IDLE_LIFETIME = Duration.ofDays(30);
    private static final LuaScript<Long> MERGE = LuaScript.answeringNumber(ViewLists.class, "merge.lua");

    private final Redis redis;

    ViewLists(Redis redis) {
        this.redis = redis;
    }

    /** Takes customers' views in the order of their arrival, and sends them in one pipeline. */
    void add(List<ProductViewed> views) {
        Map<Long, List<ProductViewed>> byCustomer =
                views.stream().collect(groupingBy(view -> requireNonNull(view.customerId())));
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

    private static LuaScript.Call merging(long customerId, List<ProductViewed> views) {
        Set<Long> seen = new HashSet<>();
        List<Object> arguments = new ArrayList<>(List.of(LENGTH, IDLE_LIFETIME.toSeconds()));
        for (ProductViewed view :
                views.stream().sorted(comparing(ProductViewed::at)).toList().reversed()) {
            if (seen.size() < LENGTH && seen.add(view.productId())) {
                arguments.add(view.at().toEpochMilli() + ":" + view.productId());
            }
        }
        return new LuaScript.Call(List.of(keyOf(customerId)), arguments);
    }

    private static String keyOf(long customerId) {
        return "shopper:v1:viewed:" + customerId;
    }
}
