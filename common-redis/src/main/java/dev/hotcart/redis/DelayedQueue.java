package dev.hotcart.redis;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.redisson.api.RDelayedQueue;
import org.redisson.api.RFuture;
import org.redisson.api.RedissonClient;

/**
 * Hands items back after their delay, to one instance. It is punctual but can lose items, so its user needs a guarantee
 * of its own. This is the only class that knows the deprecated RDelayedQueue.
 */
@SuppressWarnings("deprecation")
public final class DelayedQueue {

    private final Redis redis;
    private final String key;
    private @Nullable RDelayedQueue<String> timers;

    public DelayedQueue(Redis redis, String key) {
        this.redis = redis;
        this.key = key;
    }

    /** It does not wait for Redis, since an item may be lost anyway. */
    public void offer(String item, Duration delay) {
        RFuture<Void> offered =
                redis.call(client -> timers(client).offerAsync(item, Math.max(0, delay.toMillis()), MILLISECONDS));
        Duration lifetime = redis.keyspace().lifetime();
        if (lifetime != null) {
            redis.call(client -> {
                offered.toCompletableFuture().join();
                return timers(client).expire(lifetime);
            });
        }
    }

    public List<String> takeDue(int max) {
        return redis.call(client -> {
            // Items fall due only while some instance has the queue open, even one that never offers.
            timers(client);
            return client.<String>getQueue(key).poll(max);
        });
    }

    private synchronized RDelayedQueue<String> timers(RedissonClient client) {
        if (timers == null) {
            timers = client.getDelayedQueue(client.getQueue(key));
        }
        return timers;
    }
}
