package dev.hotcart.shopper.wishlist;

import static java.util.stream.Collectors.toSet;

import dev.hotcart.outbox.Event;
import dev.hotcart.outbox.EventConsumer;
import dev.hotcart.redis.LuaScript;
import dev.hotcart.redis.Redis;
import dev.hotcart.shopper.WishlistEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** A copy of each wishlist as a Set, beside a version that keeps a slow reader from storing an old one. */
@Component
class WishlistSets {

    private static final LuaScript<Long> FILL = LuaScript.answeringNumber(WishlistSets.class, "fill.lua");
    private static final LuaScript<Long> OUTDATE = LuaScript.answeringNumber(WishlistSets.class, "outdate.lua");

    /** Also the longest that a copy can be stale, if both Redis and Kafka miss a change. */
    private static final Duration LIFETIME = Duration.ofMinutes(1);

    /** Redis keeps no empty Set, so every copy has this member too. No product has the id. */
    private static final long PLACEHOLDER = 0;

    private final Redis redis;

    WishlistSets(Redis redis) {
        this.redis = redis;
    }

    Optional<Set<Long>> read(long customerId) {
        Set<String> members = redis.call(redisson ->
                redisson.<String>getSet(keyOf(Long.toString(customerId))).readAll());
        return members.isEmpty()
                ? Optional.empty()
                : Optional.of(members.stream()
                        .map(Long::valueOf)
                        .filter(id -> id != PLACEHOLDER)
                        .collect(toSet()));
    }

    void fill(long customerId, Wishlist.Snapshot snapshot) {
        List<Long> arguments = new ArrayList<>(List.of(snapshot.version(), LIFETIME.toSeconds(), PLACEHOLDER));
        arguments.addAll(snapshot.productIds());
        redis.run(FILL, call(Long.toString(customerId), arguments));
    }

    /** Takes the version that each customer's list has reached. */
    void outdate(Map<String, Long> versions) {
        redis.runAll(
                OUTDATE,
                versions.entrySet().stream()
                        .map(reached -> call(reached.getKey(), List.of(reached.getValue(), LIFETIME.toSeconds())))
                        .toList());
    }

    /** Repeats {@link #outdate} until Redis has taken it. */
    @Bean
    EventConsumer<WishlistEvent> wishlistInvalidation() {
        return new EventConsumer<>(
                "wishlist-sets",
                List.of(WishlistEvent.Added.class, WishlistEvent.Removed.class),
                events -> outdate(Event.latestVersions(events)));
    }

    private static LuaScript.Call call(String customerId, List<Long> arguments) {
        return new LuaScript.Call(List.of(keyOf(customerId), keyOf(customerId) + ":version"), arguments);
    }

    private static String keyOf(String customerId) {
        return "shopper:v1:wishlist:{" + customerId + "}";
    }
}
