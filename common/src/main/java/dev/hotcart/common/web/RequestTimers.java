package dev.hotcart.common.web;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerMapping;

/** Times requests by route and status. Spring's observations would build and look up their tags for each request. */
@Component
class RequestTimers {

    private record Kind(String route, int status) {}

    private static final Duration[] BUCKETS = IntStream.of(5, 10, 25, 50, 100, 250, 1_000, 5_000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final Map<Kind, Timer> timers = new ConcurrentHashMap<>();
    private final MeterRegistry meters;

    RequestTimers(MeterRegistry meters) {
        this.meters = meters;
    }

    void record(HttpServletRequest request, int status, long nanos) {
        timers.computeIfAbsent(new Kind(routeOf(request), status), this::register)
                .record(nanos, TimeUnit.NANOSECONDS);
    }

    /** Only the shop's own routes, so that no caller can make up new timers. */
    private static String routeOf(HttpServletRequest request) {
        return request.getAttribute(HandlerMapping.BEST_MATCHING_HANDLER_ATTRIBUTE) instanceof HandlerMethod
                ? request.getMethod() + " " + request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE)
                : "other";
    }

    private Timer register(Kind kind) {
        return Timer.builder("hotcart.http.requests")
                .tag("route", kind.route())
                .tag("status", Integer.toString(kind.status()))
                .serviceLevelObjectives(BUCKETS)
                .register(meters);
    }
}
