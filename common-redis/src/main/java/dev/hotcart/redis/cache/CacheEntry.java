package dev.hotcart.redis.cache;

import org.jspecify.annotations.Nullable;

/**
 * A cached value, or the cached fact that there is none. Times are epoch milliseconds.
 *
 * @param readAt when the query began, so a fill that was held up cannot pass for fresh
 * @param jsonLength its weight in the local level
 */
public record CacheEntry<V>(
        long version, long readAt, long refreshAt, @Nullable V value, int jsonLength) {

    public static <V> CacheEntry<V> absent(long readAt) {
        return new CacheEntry<>(0, readAt, readAt, null, 0);
    }
}
