package dev.hotcart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import jdk.management.VirtualThreadSchedulerMXBean;
import org.junit.jupiter.api.Test;

class CarrierRescueTest {

    private static final CompletableFuture<Void> MAY_INITIALISE = new CompletableFuture<>();

    private final VirtualThreadSchedulerMXBean scheduler =
            ManagementFactory.getPlatformMXBean(VirtualThreadSchedulerMXBean.class);

    @Test
    void freesAsManyRequestsAsAreAdmittedFromWaitingForOneClass() throws InterruptedException {
        int usualCarriers = scheduler.getParallelism();
        List<Thread> requests = Stream.generate(() -> Thread.startVirtualThread(SlowToInitialise::new))
                .limit(1_024)
                .toList();
        await().until(() -> scheduler.getMountedVirtualThreadCount() >= usualCarriers);
        Thread.startVirtualThread(() -> MAY_INITIALISE.complete(null));

        Thread rescue = CarrierRescue.start();
        try {
            await().untilAsserted(() -> assertThat(requests).noneMatch(Thread::isAlive));
            await().untilAsserted(() -> assertThat(scheduler.getParallelism()).isEqualTo(usualCarriers));
        } finally {
            MAY_INITIALISE.complete(null);
            rescue.interrupt();
            rescue.join();
        }
    }

    @Test
    void lendsNothingToCarriersThatAreOnlyBusy() throws InterruptedException {
        int usualCarriers = scheduler.getParallelism();
        AtomicBoolean busy = new AtomicBoolean(true);
        Thread rescue = CarrierRescue.start();
        try {
            for (int i = 0; i < usualCarriers; i++) {
                Thread.startVirtualThread(() -> {
                    while (busy.get()) {
                        Thread.onSpinWait();
                    }
                });
            }

            await().during(Duration.ofSeconds(3))
                    .failFast(() -> assertThat(scheduler.getParallelism()).isEqualTo(usualCarriers))
                    .until(rescue::isAlive);
        } finally {
            busy.set(false);
            rescue.interrupt();
            rescue.join();
        }
    }

    private static final class SlowToInitialise {
        static {
            MAY_INITIALISE.join();
        }
    }
}
