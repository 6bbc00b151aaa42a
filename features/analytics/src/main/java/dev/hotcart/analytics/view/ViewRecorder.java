package dev.hotcart.analytics.view;

import dev.hotcart.analytics.calendar.ShopCalendar;
import dev.hotcart.catalog.ProductViewed;
import dev.hotcart.common.capacity.Chore;
import dev.hotcart.common.capacity.Pace;
import dev.hotcart.redis.Redis;
import dev.hotcart.redis.RedisUnavailable;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.util.List;
import java.util.stream.Gatherers;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Takes views from product reads without a round trip, and sends them to Redis in the background. */
@Component
class ViewRecorder {

    static final int CAPACITY = 50_000;

    /** Keeps a pipeline short, so that checkout's scripts never wait long behind it. */
    private static final int TALLIES_PER_PIPELINE = 200;

    private final ViewBuffer buffer = new ViewBuffer(CAPACITY);
    private final Pace pace = new Pace(Duration.ofMillis(500), Duration.ofSeconds(5));
    private final Redis redis;
    private final Visitors visitors;
    private final MostViewed mostViewed;
    private final ShopCalendar calendar;
    private final Counter dropped;

    ViewRecorder(Redis redis, Visitors visitors, MostViewed mostViewed, ShopCalendar calendar, MeterRegistry metrics) {
        this.redis = redis;
        this.visitors = visitors;
        this.mostViewed = mostViewed;
        this.calendar = calendar;
        this.dropped = Counter.builder("hotcart.views.dropped")
                .description("Product views that found the buffer full, or whose write to Redis failed")
                .register(metrics);
    }

    @EventListener
    void record(ProductViewed view) {
        if (!buffer.offer(view.productId(), calendar.dayOf(view.at()), view.visitor())) {
            dropped.increment();
        }
        pace.wake();
    }

    @Bean
    Chore viewCounting() {
        return new Chore("views", pace, this::flush);
    }

    /** During an outage the views wait in the buffer. */
    @PreDestroy
    synchronized void flush() {
        if (redis.isUp()) {
            buffer.drain().stream()
                    .gather(Gatherers.windowFixed(TALLIES_PER_PIPELINE))
                    .forEach(this::send);
        }
    }

    private void send(List<Tally> tallies) {
        try {
            visitors.add(tallies);
            mostViewed.add(tallies);
        } catch (RedisUnavailable _) {
            // Redis may have counted some of them, so sending them again could count those twice.
            dropped.increment((double) Tally.viewsOf(tallies));
        }
    }
}
