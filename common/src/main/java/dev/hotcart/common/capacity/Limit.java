package dev.hotcart.common.capacity;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.hotcart.common.Unavailable;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import java.time.Duration;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Bounds how many threads do one kind of work, so that it cannot take all connections or cores from checkout. */
public final class Limit {

    private static final int WAITERS_IN_FLIGHT_PER_PERMIT = 4;

    /** Work that begins later than this before the deadline would probably be done for no one. */
    private static final Duration TIME_TO_WORK = Duration.ofMillis(500);

    private static final Duration MAX_HEAVY_TASK = Duration.ofSeconds(30);

    private final Semaphore permits;
    private final AtomicInteger waiting = new AtomicInteger();
    private final LongAdder refusals = new LongAdder();
    private final int width;
    private final Duration maxWait;
    private final @Nullable Rush givesWayTo;

    /** For a bound that is part of another mechanism. Any other comes from {@link Limits}. */
    public Limit(int width, Duration maxWait) {
        this(width, maxWait, null);
    }

    /** @param givesWayTo set for work that keeps a core busy */
    Limit(int width, Duration maxWait, @Nullable Rush givesWayTo) {
        this.permits = new Semaphore(width, true);
        this.width = width;
        this.maxWait = maxWait;
        this.givesWayTo = givesWayTo;
    }

    /** @throws Unavailable if its turn does not come in time */
    public <T> T call(Supplier<T> work) {
        if (givesWayTo != null) {
            return callHeavy(work, givesWayTo);
        }
        acquire();
        try {
            return work.get();
        } finally {
            release();
        }
    }

    public void run(Runnable work) {
        call(() -> {
            work.run();
            return true;
        });
    }

    public void acquire() {
        acquire(maxWait);
    }

    public void release() {
        permits.release();
    }

    public Limit meteredAs(String name, MeterRegistry meters) {
        Tags tags = Tags.of("limit", name);
        meters.gauge("hotcart.limit.running", tags, this, limit -> limit.width - limit.permits.availablePermits());
        meters.gauge("hotcart.limit.waiting", tags, waiting);
        meters.more().counter("hotcart.limit.refused", tags, refusals);
        return this;
    }

    /** On a platform thread: a virtual one is never preempted, and would keep its carrier from all other requests. */
    private <T> T callHeavy(Supplier<T> work, Rush rush) {
        FutureTask<T> task = new FutureTask<>(work::get);
        // Those who are refused come straight back, and a random wait breaks up their waves.
        acquire(maxWait.multipliedBy(ThreadLocalRandom.current().nextInt(70, 101))
                .dividedBy(100));
        Thread.ofPlatform().name("heavy-work").daemon().start(() -> {
            try {
                rush.giveWay(task);
            } finally {
                release();
            }
        });
        return Futures.await(task, MAX_HEAVY_TASK);
    }

    private void acquire(Duration patience) {
        try {
            if (waiting.incrementAndGet() > width * WAITERS_IN_FLIGHT_PER_PERMIT) {
                Admitted.stepAsideIfAny(false);
            }
            Duration wait = Deadline.cap(patience.plus(TIME_TO_WORK)).minus(TIME_TO_WORK);
            if (!permits.tryAcquire(wait.toNanos(), NANOSECONDS)) {
                refusals.increment();
                throw Unavailable.overloaded();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw Unavailable.overloaded();
        } finally {
            waiting.decrementAndGet();
        }
    }
}
