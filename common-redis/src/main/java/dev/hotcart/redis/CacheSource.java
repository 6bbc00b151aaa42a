package dev.hotcart.redis;

import java.util.Collection;
import java.util.List;
import java.util.Map;

/** The record behind a {@link TieredCache}. */
public interface CacheSource<V> {

    /** Leaves out the keys that have no row. Versions start at 1. */
    Map<String, Versioned<V>> load(Collection<String> keys);

    /** Asked before a load. False must be certain. */
    default boolean mayExist(String key) {
        return true;
    }

    /** What to load at start, and when an admin asks. */
    default List<String> keysToWarm() {
        return List.of();
    }
}
