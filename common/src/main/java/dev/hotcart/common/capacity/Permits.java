package dev.hotcart.common.capacity;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.hotcart.common.Unavailable;
import dev.hotcart.common.web.admission.Turn;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;

/** A fair semaphore whose waiters respect their deadline, and step aside once they are a crowd. */
public final class Permits {

    private static final int WAITERS_PER_PERMIT = 4;

    /** Work that begins later than this before the deadline would probably be done for no one. */
    private static final Duration TIME_TO_WORK = Duration.ofMillis(500);

    private final Semaphore free;
    private final int crowd;

    private final AtomicInteger waiting = new AtomicInteger();

    public Permits(int count) {
        this.free = new Semaphore(count, true);
        this.crowd = count * WAITERS_PER_PERMIT;
    }

    /** @throws Unavailable if none comes free in time */
    public void acquire(Duration maxWait) {
        try {
            if (waiting.incrementAndGet() > crowd) {
                Turn.stepAside();
            }
            Duration wait = Deadline.cap(maxWait.plus(TIME_TO_WORK)).minus(TIME_TO_WORK);
            if (!free.tryAcquire(wait.toNanos(), NANOSECONDS)) {
                throw Unavailable.overloaded();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw Unavailable.overloaded();
        } finally {
            waiting.decrementAndGet();
        }
    }

    public void release() {
        free.release();
    }
}
