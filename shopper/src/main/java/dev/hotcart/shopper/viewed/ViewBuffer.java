package dev.hotcart.shopper.viewed;

import dev.hotcart.catalog.ProductViewed;
import dev.hotcart.redis.RedisUnavailable;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Keeps Redis out of a product read. Views that do not fit, or that Redis does not take, are counted and dropped. */
@Component
class ViewBuffer {

    private static final int CAPACITY = 20_000;

    private final BlockingQueue<ProductViewed> waiting = new ArrayBlockingQueue<>(CAPACITY);
    private final ViewLists lists;
    private final Counter dropped;

    ViewBuffer(ViewLists lists, MeterRegistry meters) {
        this.lists = lists;
        this.dropped = meters.counter("hotcart.recently.viewed.dropped");
    }

    @EventListener
    void add(ProductViewed view) {
        if (view.customerId() != null && !waiting.offer(view)) {
            dropped.increment();
        }
    }

    @Scheduled(fixedDelay = 100)
    void flush() {
        List<ProductViewed> views = new ArrayList<>();
        waiting.drainTo(views);
        try {
            lists.add(views);
        } catch (RedisUnavailable _) {
            dropped.increment(views.size());
        }
    }
}
