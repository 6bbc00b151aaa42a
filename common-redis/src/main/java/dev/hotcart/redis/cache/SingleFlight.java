package dev.hotcart.redis.cache;

import dev.hotcart.common.capacity.Futures;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Lets the threads that want one key at the same time share one piece of work. */
public final class SingleFlight<T> {

    private static final Duration MAX_WAIT = Duration.ofSeconds(5);

    private final Map<String, CompletableFuture<T>> flights = new ConcurrentHashMap<>();

    public T share(String key, Supplier<T> work, Runnable onJoin) {
        CompletableFuture<T> mine = new CompletableFuture<>();
        CompletableFuture<T> earlier = flights.putIfAbsent(key, mine);
        if (earlier != null) {
            onJoin.run();
            return Futures.await(earlier, MAX_WAIT);
        }
        try {
            T result = work.get();
            mine.complete(result);
            return result;
        } catch (RuntimeException e) {
            mine.completeExceptionally(e);
            throw e;
        } finally {
            flights.remove(key, mine);
        }
    }

    /** Later callers start afresh instead of joining the work that is under way. */
    public void detach(String key) {
        flights.remove(key);
    }
}
