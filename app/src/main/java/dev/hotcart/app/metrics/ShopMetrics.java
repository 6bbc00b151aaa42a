package dev.hotcart.app.metrics;

import static java.util.Objects.requireNonNull;

import dev.hotcart.outbox.Outbox;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.List;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.health.contributor.Status;
import org.springframework.stereotype.Component;

/** The gauges that are read at each scrape. Counters live beside the code that they count. */
@Component
class ShopMetrics implements MeterBinder {

    private final ObjectProvider<Outbox> outbox;
    private final BeanFactory beans;

    /** Both are looked up late, because they depend on the registry that this binds to. */
    ShopMetrics(ObjectProvider<Outbox> outbox, BeanFactory beans) {
        this.outbox = outbox;
        this.beans = beans;
    }

    @Override
    public void bindTo(MeterRegistry meters) {
        Gauge.builder(
                        "hotcart.outbox.backlog",
                        () -> isUp("mysql") ? outbox.getObject().backlog() : Double.NaN)
                .register(meters);
        for (String server : List.of("mysql", "redis", "kafka")) {
            Gauge.builder("hotcart.server.up", () -> isUp(server) ? 1 : 0)
                    .tag("server", server)
                    .register(meters);
        }
    }

    private boolean isUp(String server) {
        return requireNonNull(beans.getBean(server, HealthIndicator.class).health())
                .getStatus()
                .equals(Status.UP);
    }
}
