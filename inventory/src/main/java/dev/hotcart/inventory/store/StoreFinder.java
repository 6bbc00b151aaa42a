package dev.hotcart.inventory.store;

import static java.util.Comparator.comparingDouble;

import dev.hotcart.common.AsString;
import dev.hotcart.redis.Redis;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Asks Redis which stores are near, and without its index, measures the way to every store. */
@Service
class StoreFinder {

    record NearbyStore(@AsString long id, String name, double lat, double lon, double distanceKm) {}

    private static final int MAX_RESULTS = 200;

    private final StoreRegister register;
    private final StoreIndex index;

    StoreFinder(StoreRegister register, StoreIndex index) {
        this.register = register;
        this.index = index;
    }

    List<NearbyStore> within(Area area) {
        Optional<List<Store.Details>> indexed = Redis.orElse(() -> index.nearest(area, MAX_RESULTS), Optional::empty);
        return indexed.orElseGet(this::loadAndIndexAll).stream()
                .map(store ->
                        new NearbyStore(store.id(), store.name(), store.lat(), store.lon(), area.distanceKmTo(store)))
                .filter(store -> store.distanceKm() <= area.radiusKm())
                .sorted(comparingDouble(NearbyStore::distanceKm).thenComparingLong(NearbyStore::id))
                .limit(MAX_RESULTS)
                .toList();
    }

    private List<Store.Details> loadAndIndexAll() {
        List<Store.Details> all = register.all();
        Redis.ifAvailable(() -> index.rebuild(all));
        return all;
    }
}
