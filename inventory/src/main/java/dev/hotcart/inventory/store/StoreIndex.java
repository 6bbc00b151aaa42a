package dev.hotcart.inventory.store;

import dev.hotcart.inventory.StoreOpened;
import dev.hotcart.outbox.Event;
import dev.hotcart.outbox.EventConsumer;
import dev.hotcart.redis.LuaScript;
import dev.hotcart.redis.Redis;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The stores in a GEO set. It only ever grows, so writers need no order among themselves. */
@Component
class StoreIndex {

    private static final LuaScript<Long> ADD = LuaScript.answeringNumber(StoreIndex.class, "add.lua");
    private static final LuaScript<List<String>> SEARCH = LuaScript.answeringStrings(StoreIndex.class, "search.lua");
    private static final List<String> KEYS =
            List.of("inventory:v1:{stores}:places", "inventory:v1:{stores}:details", "inventory:v1:{stores}:complete");

    /** The longest that a store can be missing if both Redis and Kafka were down when it opened. */
    private static final Duration TRUSTED_FOR = Duration.ofMinutes(1);

    private final Redis redis;
    private final JsonMapper json;

    StoreIndex(Redis redis, JsonMapper json) {
        this.redis = redis;
        this.json = json;
    }

    void add(List<Store.Details> stores) {
        write(stores, Duration.ZERO);
    }

    void rebuild(List<Store.Details> all) {
        write(all, TRUSTED_FOR);
    }

    /** The nearest stores of the area, or nothing if the index has to be rebuilt. */
    Optional<List<Store.Details>> nearest(Area area, int count) {
        List<String> answer = redis.run(
                SEARCH,
                new LuaScript.Call(
                        KEYS, List.of(insideLon(area.lon()), insideLat(area.lat()), area.radiusKm(), count)));
        return answer.isEmpty()
                ? Optional.empty()
                : Optional.of(answer.stream()
                        .skip(1)
                        .map(store -> json.readValue(store, Store.Details.class))
                        .toList());
    }

    /** Adds the stores that opened while Redis was down. */
    @Bean
    EventConsumer<StoreOpened> storeIndexing() {
        return new EventConsumer<>(
                "store-index",
                List.of(StoreOpened.class),
                events -> add(events.stream()
                        .map(Event::data)
                        .map(store -> new Store.Details(store.storeId(), store.name(), store.lat(), store.lon()))
                        .toList()));
    }

    private void write(List<Store.Details> stores, Duration completeFor) {
        List<Object> arguments = new ArrayList<>(List.of(completeFor.toSeconds()));
        for (Store.Details store : stores) {
            arguments.addAll(List.of(
                    insideLon(store.lon()), insideLat(store.lat()), store.id(), json.writeValueAsString(store)));
        }
        redis.run(ADD, new LuaScript.Call(KEYS, arguments));
    }

    /** A point on the very edge overflows Redis's geohash, so it moves inside by a hand's width. */
    private static double insideLon(double lon) {
        return Math.min(lon, 179.999999);
    }

    private static double insideLat(double lat) {
        return Math.min(lat, 85.051128);
    }
}
