package dev.hotcart;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import jdk.management.VirtualThreadSchedulerMXBean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Ends a deadlock of virtual threads. One that waits while loading a class keeps its carrier, so all the carriers can
 * be waiting for a thread that needs one. When no virtual thread has run for a second, this lends them more.
 */
final class CarrierRescue {

    private static final Logger log = LoggerFactory.getLogger(CarrierRescue.class);
    private static final Duration TICK = Duration.ofMillis(100);
    private static final int MAX_SILENT_TICKS = 10;
    private static final int RESCUE_TICKS = 10;
    private static final int RESCUE_CARRIERS = 4_096;
    private static final int RESCUE_PROBES_PER_TICK = 1_000;

    private final VirtualThreadSchedulerMXBean scheduler =
            ManagementFactory.getPlatformMXBean(VirtualThreadSchedulerMXBean.class);
    private final AtomicInteger silentTicks = new AtomicInteger();

    private CarrierRescue() {}

    /** Watches until the thread that it returns is interrupted. */
    static Thread start() {
        return Thread.ofPlatform().name("carrier-rescue").daemon().start(new CarrierRescue()::watch);
    }

    /** Must not log, nor do anything else that may open a jar: the class loader can be part of the deadlock. */
    private void watch() {
        try {
            while (true) {
                tick(1);
                if (silentTicks.incrementAndGet() > MAX_SILENT_TICKS) {
                    lendCarriers();
                }
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    /** The scheduler starts a carrier only when one of its queues stops being empty or outgrows its array. */
    private void lendCarriers() throws InterruptedException {
        int usualCarriers = scheduler.getParallelism();
        scheduler.setParallelism(RESCUE_CARRIERS);
        try {
            for (int i = 0; i < RESCUE_TICKS; i++) {
                tick(silentTicks.get() > MAX_SILENT_TICKS ? RESCUE_PROBES_PER_TICK : 1);
            }
        } finally {
            scheduler.setParallelism(usualCarriers);
        }
    }

    private void tick(int probes) throws InterruptedException {
        for (int i = 0; i < probes; i++) {
            Thread.startVirtualThread(this::probe);
        }
        Thread.sleep(TICK);
    }

    private void probe() {
        if (silentTicks.getAndSet(0) > MAX_SILENT_TICKS) {
            log.info("Virtual threads stood still for a second, so they get extra carriers for a moment");
        }
    }
}
