package dev.hotcart.shopper.viewed;

import dev.hotcart.catalog.ProductViewed;
import dev.hotcart.common.capacity.Chore;
import dev.hotcart.common.capacity.Pace;
import dev.hotcart.redis.RedisUnavailable;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Keeps Redis out of a product read. Each customer's views wait together and cost one script call, and only so many
 * customers are sent at a time: in a rush the lists fall a few seconds behind, instead of slowing the shop.
 */
@Component
class ViewBuffer {

    static final int MAX_CUSTOMERS = 20_000;
    private static final int CUSTOMERS_PER_FLUSH = 50;

    /** The customer who has waited longest is first. */
    private final SequencedMap<Long, LatestViews> waiting = new LinkedHashMap<>();

    private final Pace pace = new Pace(Duration.ofMillis(100), Duration.ofMinutes(1));
    private final ViewLists lists;
    private final Counter dropped;

    ViewBuffer(ViewLists lists, MeterRegistry meters) {
        this.lists = lists;
        this.dropped = meters.counter("hotcart.recently.viewed.dropped");
    }

    @EventListener
    void add(ProductViewed view) {
        if (view.customerId() != null && !offer(view.customerId(), view)) {
            dropped.increment();
        }
    }

    @Bean
    Chore viewListing() {
        return new Chore("recently-viewed", pace, this::flush);
    }

    void flush() {
        Map<Long, LatestViews> longestWaiting = take();
        try {
            lists.add(longestWaiting);
        } catch (RedisUnavailable _) {
            longestWaiting.values().forEach(views -> dropped.increment(views.size()));
        }
    }

    private synchronized boolean offer(long customerId, ProductViewed view) {
        if (waiting.size() == MAX_CUSTOMERS && !waiting.containsKey(customerId)) {
            return false;
        }
        waiting.computeIfAbsent(customerId, _ -> new LatestViews()).add(view.productId(), view.at());
        pace.wake();
        return true;
    }

    private synchronized Map<Long, LatestViews> take() {
        Map<Long, LatestViews> taken = new HashMap<>();
        while (taken.size() < CUSTOMERS_PER_FLUSH && !waiting.isEmpty()) {
            Map.Entry<Long, LatestViews> first = waiting.pollFirstEntry();
            taken.put(first.getKey(), first.getValue());
        }
        if (!waiting.isEmpty()) {
            pace.wake();
        }
        return taken;
    }
}
