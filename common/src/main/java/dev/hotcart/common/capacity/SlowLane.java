package dev.hotcart.common.capacity;

import java.time.Duration;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;

/**
 * Runs tasks that keep a core busy, a few at a time, giving way to checkout. Each gets a platform thread: a virtual one
 * is never preempted, and would keep its carrier from all other requests.
 */
public final class SlowLane {

    /** Those who are refused come straight back. A long wait makes that rare, and a random one breaks up their waves. */
    private static final int MIN_WAIT_MILLIS = 2_300;

    private static final int MAX_WAIT_MILLIS = 3_300;
    private static final Duration MAX_TASK_TIME = Duration.ofSeconds(30);

    private final ThreadFactory threads;
    private final Permits permits;
    private final RightOfWay rightOfWay;

    public SlowLane(String name, int width, RightOfWay rightOfWay) {
        this.threads = Thread.ofPlatform().name(name).daemon().factory();
        this.permits = new Permits(width);
        this.rightOfWay = rightOfWay;
    }

    public <T> T call(Supplier<T> work) {
        FutureTask<T> task = new FutureTask<>(work::get);
        permits.acquire(Duration.ofMillis(ThreadLocalRandom.current().nextInt(MIN_WAIT_MILLIS, MAX_WAIT_MILLIS)));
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
