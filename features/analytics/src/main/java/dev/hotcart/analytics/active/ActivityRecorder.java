package dev.hotcart.analytics.active;

import static java.util.stream.Collectors.groupingBy;

import dev.hotcart.analytics.calendar.ShopCalendar;
import dev.hotcart.common.Caller;
import dev.hotcart.redis.Redis;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.annotation.PreDestroy;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Gatherers;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Notes each logged-in customer who makes a request, in memory, and marks them in Redis in the background. */
@Component
class ActivityRecorder implements HandlerInterceptor, WebMvcConfigurer {

    private record Presence(LocalDate day, long customerId) {}

    static final int CAPACITY = 50_000;

    private static final int CUSTOMERS_PER_CALL = 500;

    private final Set<Presence> waiting = ConcurrentHashMap.newKeySet();
    private final Redis redis;
    private final ActiveCustomers active;
    private final ShopCalendar calendar;
    private final Counter dropped;

    ActivityRecorder(Redis redis, ActiveCustomers active, ShopCalendar calendar, MeterRegistry metrics) {
        this.redis = redis;
        this.active = active;
        this.calendar = calendar;
        this.dropped = Counter.builder("hotcart.activity.dropped")
                .description("Requests whose customer found the buffer of active customers full")
                .register(metrics);
    }

    @Override
    public void addInterceptors(InterceptorRegistry interceptors) {
        interceptors.addInterceptor(this).excludePathPatterns("/api/v1/admin/**");
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        Caller.of(request).filter(caller -> !caller.admin()).ifPresent(caller -> record(caller.id()));
        return true;
    }

    void record(long customerId) {
        Presence presence = new Presence(calendar.today(), customerId);
        if (waiting.size() < CAPACITY) {
            waiting.add(presence);
        } else if (!waiting.contains(presence)) {
            dropped.increment();
        }
    }

    /** Setting a bit twice does no harm, so a customer waits here until Redis has confirmed it. */
    @PreDestroy
    @Scheduled(fixedDelay = 1000)
    synchronized void flush() {
        if (redis.isUp()) {
            Redis.ifAvailable(
                    () -> waiting.stream().collect(groupingBy(Presence::day)).forEach(this::send));
        }
    }

    private void send(LocalDate day, List<Presence> presences) {
        presences.stream().gather(Gatherers.windowFixed(CUSTOMERS_PER_CALL)).forEach(some -> {
            active.mark(day, some.stream().map(Presence::customerId).toList());
            some.forEach(waiting::remove);
        });
    }
}
