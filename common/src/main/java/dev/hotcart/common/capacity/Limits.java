package dev.hotcart.common.capacity;

import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** The named limits, which stand in one table under {@code hotcart.limits} in application.yaml. */
@Component
public class Limits {

    /**
     * @param width how many at once; or else {@code perCore}
     * @param maxWait for a turn, after which the request gets 503
     * @param heavy whether it keeps a core busy, and so gives way to checkout
     */
    record Settings(
            @DefaultValue("1") int width,
            @DefaultValue("0") double perCore,
            Duration maxWait,
            @DefaultValue("false") boolean heavy) {}

    private final Map<String, Limit> byName = new ConcurrentHashMap<>();
    private final Binder settings;
    private final Rush rush;
    private final MeterRegistry meters;

    Limits(Environment environment, Rush rush, MeterRegistry meters) {
        this.settings = Binder.get(environment);
        this.rush = rush;
        this.meters = meters;
    }

    public Limit named(String name) {
        return byName.computeIfAbsent(name, this::create);
    }

    private Limit create(String name) {
        Settings limit = settings.bind("hotcart.limits." + name, Settings.class)
                .orElseThrow(() -> new IllegalStateException("hotcart.limits has no limit named " + name));
        int width = Math.max(limit.width(), (int)
                Math.ceil(limit.perCore() * Runtime.getRuntime().availableProcessors()));
        if (width < 1) {
            throw new IllegalArgumentException("The width of the limit " + name + " must be at least 1");
        }
        return new Limit(width, limit.maxWait(), limit.heavy() ? rush : null).meteredAs(name, meters);
    }
}
