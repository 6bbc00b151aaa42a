package dev.hotcart.app.warmup;

import static java.util.Objects.requireNonNullElse;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Profile;
import org.springframework.context.event.EventListener;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.stereotype.Component;

/** Rehearses until the instance has stopped getting faster, and then opens its port. */
@Component
@Profile("!rehearsal")
class WarmUp {

    private static final Logger log = LoggerFactory.getLogger(WarmUp.class);
    private static final Duration WITH_QUICK_COMPILER = Duration.ofSeconds(15);
    private static final Duration WITH_FULL_JIT = Duration.ofMinutes(2);

    private final ShopPort port;
    private final Duration maxTime;
    private final boolean thenExit;

    /** @param thenExit for the training run that makes the JVM's AOT cache */
    WarmUp(
            ShopPort port,
            @Value("${hotcart.warm-up.time:#{null}}") @Nullable Duration maxTime,
            @Value("${hotcart.warm-up.then-exit:false}") boolean thenExit) {
        this.port = port;
        this.maxTime = requireNonNullElse(maxTime, hasFullJit() ? WITH_FULL_JIT : WITH_QUICK_COMPILER);
        this.thenExit = thenExit;
    }

    @EventListener
    void warmUpAndOpen(ApplicationReadyEvent ready) {
        if (maxTime.isPositive()) {
            rehearse(ready.getApplicationContext());
        }
        if (thenExit) {
            System.exit(SpringApplication.exit(ready.getApplicationContext()));
        }
        port.open();
    }

    private void rehearse(ConfigurableApplicationContext shop) {
        log.info(
                "Rehearsing with the {} for up to {} s. HOTCART_WARM_UP_TIME=0s skips this",
                hasFullJit() ? "full JIT" : "quick compiler",
                maxTime.toSeconds());
        long endNanos = System.nanoTime() + maxTime.toNanos();
        try (Stage stage = new Stage(shop)) {
            new Rehearsal(stage).runWhile(() -> System.nanoTime() - endNanos < 0);
        } catch (RuntimeException e) {
            // A cold instance is better than none.
            log.warn(
                    "The rehearsal ended early, so this instance will be slow at first: {}",
                    NestedExceptionUtils.getMostSpecificCause(e).toString());
        }
    }

    private static boolean hasFullJit() {
        return ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                .getVMOption("TieredStopAtLevel")
                .getValue()
                .equals("4");
    }
}
