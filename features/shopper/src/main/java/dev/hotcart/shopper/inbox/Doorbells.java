package dev.hotcart.shopper.inbox;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.hotcart.common.Problem;
import dev.hotcart.common.Unavailable;
import dev.hotcart.redis.Redis;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Wakes this instance's open streams. They all share one subscription, so they hold no connection to Redis. */
@Component
class Doorbells {

    final class Doorbell implements AutoCloseable {

        private final Semaphore rings = new Semaphore(0);
        private final long customerId;

        private Doorbell(long customerId) {
            this.customerId = customerId;
        }

        /** Waits for a ring or the next heartbeat. Returns false if the instance is shutting down. */
        boolean await() throws InterruptedException {
            if (!closing && rings.tryAcquire(settings.heartbeat().toMillis(), MILLISECONDS)) {
                rings.drainPermits();
            }
            return !closing;
        }

        @Override
        public void close() {
            remove(this);
        }
    }

    private final Map<Long, List<Doorbell>> byCustomer = new ConcurrentHashMap<>();
    private final AtomicInteger count = new AtomicInteger();
    private final InboxSettings settings;
    private volatile boolean closing;

    Doorbells(InboxSettings settings, Redis redis, MeterRegistry meters) {
        this.settings = settings;
        meters.gauge("hotcart.inbox.streams", count);
        redis.subscribe(Inboxes.CHANNEL, customerId -> ring(Long.parseLong(customerId)), this::ringAll);
    }

    synchronized Doorbell install(long customerId) {
        if (count.get() >= settings.streamsPerInstance()) {
            throw Unavailable.overloaded();
        }
        List<Doorbell> own = byCustomer.computeIfAbsent(customerId, _ -> new CopyOnWriteArrayList<>());
        if (own.size() >= settings.streamsPerCustomer()) {
            // A stream learns that its client has gone only by writing, so this frees such places for the retry.
            ring(customerId);
            throw new Problem(
                            HttpStatus.TOO_MANY_REQUESTS,
                            "too-many-streams",
                            "A customer can have " + settings.streamsPerCustomer() + " event streams open at most.")
                    .withHeader(HttpHeaders.RETRY_AFTER, "1");
        }
        Doorbell bell = new Doorbell(customerId);
        own.add(bell);
        count.incrementAndGet();
        return bell;
    }

    /** Comes before the web server's graceful shutdown, which would otherwise wait for the streams. */
    @EventListener(ContextClosedEvent.class)
    void endAll() {
        closing = true;
        ringAll();
    }

    private void ringAll() {
        byCustomer.keySet().forEach(this::ring);
    }

    private void ring(long customerId) {
        byCustomer.getOrDefault(customerId, List.of()).forEach(bell -> bell.rings.release());
    }

    private synchronized void remove(Doorbell bell) {
        requireNonNull(byCustomer.get(bell.customerId)).remove(bell);
        byCustomer.remove(bell.customerId, List.of());
        count.decrementAndGet();
    }
}
