package dev.hotcart.common.capacity;

import dev.hotcart.common.Futures;
import java.time.Duration;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadFactory;
import java.util.function.Supplier;

/**
 * Runs tasks that keep a core busy, a few at a time, giving way to checkout. Each gets a platform thread: a virtual one
 * is never preempted, and would keep its carrier from all other requests.
 */
public final class SlowLane {

    private static final Duration MAX_WAIT = Duration.ofSeconds(2);
    private static final Duration MAX_TASK_TIME = Duration.ofSeconds(30);

    private final ThreadFactory threads;
    private final Permits permits;
    private final RightOfWay rightOfWay;

    public SlowLane(String name, int width, RightOfWay rightOfWay) {
        this.threads = Thread.ofPlatform().name(name).daemon().factory();
        this.permits = new Permits(width, MAX_WAIT);
        this.rightOfWay = rightOfWay;
    }

    public <T> T call(Supplier<T> work) {
        FutureTask<T> task = new FutureTask<>(work::get);
        permits.acquire();
        threads.newThread(() -> runAndRest(task)).start();
        return Futures.await(task, MAX_TASK_TIME);
    }

    private void runAndRest(Runnable task) {
        try {
            rightOfWay.giveWay(task);
        } finally {
            permits.release();
        }
    }
}
