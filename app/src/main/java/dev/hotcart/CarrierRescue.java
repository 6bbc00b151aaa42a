package dev.hotcart;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import jdk.management.VirtualThreadSchedulerMXBean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Ends a deadlock of virtual threads. One that waits while loading a class keeps its carrier, so all the carriers can
 * be waiting for a thread that needs one. When no virtual thread has run for a second, this lends them more.
 * Carriers that are merely busy get none: thousands of threads would only turn an overload into a collapse.
 */
final class CarrierRescue {

    private static final Logger log = LoggerFactory.getLogger(CarrierRescue.class);
    private static final Duration TICK = Duration.ofMillis(250);
    private static final int MAX_SILENT_TICKS = 4;
    private static final Duration MAX_WORK_IF_STALLED = Duration.ofMillis(20);
    private static final int RESCUE_TICKS = 4;
    private static final int RESCUE_CARRIERS = 4_096;
    private static final int RESCUE_PROBES_PER_TICK = 2_500;

    private final VirtualThreadSchedulerMXBean scheduler =
            ManagementFactory.getPlatformMXBean(VirtualThreadSchedulerMXBean.class);
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final AtomicInteger silentTicks = new AtomicInteger();

    private CarrierRescue() {}

    /** Watches until the thread that it returns is interrupted. */
    static Thread start() {
        return Thread.ofPlatform().name("carrier-rescue").daemon().start(new CarrierRescue()::watch);
    }

    /** Must not log, nor do anything else that may open a jar: the class loader can be part of the deadlock. */
    private void watch() {
        try {
            Duration workBefore = workOfCarriers();
            while (true) {
                tick(1);
                int silent = silentTicks.incrementAndGet();
                if (silent == 2) {
                    workBefore = workOfCarriers();
                } else if (silent == MAX_SILENT_TICKS
                        && workOfCarriers().minus(workBefore).compareTo(MAX_WORK_IF_STALLED) > 0) {
                    silentTicks.set(0);
                } else if (silent > MAX_SILENT_TICKS) {
                    lendCarriers();
                }
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    /** The processor time that they have used. */
    private Duration workOfCarriers() {
        ThreadGroup all = Thread.currentThread().getThreadGroup();
        while (all.getParent() != null) {
            all = all.getParent();
        }
        Thread[] running = new Thread[all.activeCount()];
        return Duration.ofNanos(Arrays.stream(running, 0, all.enumerate(running))
                .filter(thread -> thread.getClass().getSimpleName().equals("CarrierThread"))
                .mapToLong(carrier -> threads.getThreadCpuTime(carrier.threadId()))
                .sum());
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
