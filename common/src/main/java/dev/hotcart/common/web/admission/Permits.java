package dev.hotcart.common.web.admission;

import java.time.Duration;
import java.util.Deque;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * A semaphore in whose queue no thread has to wait. Whoever gives one up hands it on at once. A fair
 * semaphore wakes its waiters one after another, which on busy cores admits only a hundred a second.
 */
final class Permits {
    private record Claim(long sinceNanos, Runnable take, Runnable giveUp) {}

    /**
     * Past this wait some are bound to be refused, and the newest is served first, as it has the most time to finish. To
     * switch any sooner would starve the oldest in a burst that the queue can absorb.
     */
    private static final Duration OVERLOAD = AdmissionState.MAX_WAIT.minusMillis(100);

    private final Deque<Claim> arrivals = new ConcurrentLinkedDeque<>();
    private final Queue<BooleanSupplier> inTurn = new ConcurrentLinkedQueue<>();
    private final Semaphore free;
    private final LongSupplier nanoTime;

    Permits(int count, LongSupplier nanoTime) {
        this.free = new Semaphore(count);
        this.nanoTime = nanoTime;
    }

    /** Exactly one of the two runs, on any thread, and must not block. */
    void claim(Runnable take, Runnable giveUp) {
        arrivals.add(new Claim(nanoTime.getAsLong(), take, giveUp));
        handOut();
    }

    /** Goes before all who came by {@link #claim}, strictly in turn, and never expires. It returns false to decline. */
    void claimAhead(BooleanSupplier take) {
        inTurn.add(take);
        handOut();
    }

    boolean tryTake() {
        return free.tryAcquire();
    }

    void release() {
        free.release();
        handOut();
    }

    void expire(Duration maxWait) {
        for (Claim oldest = arrivals.peekFirst();
                oldest != null && hasWaited(oldest, maxWait);
                oldest = arrivals.peekFirst()) {
            if (arrivals.remove(oldest)) {
                oldest.giveUp().run();
            }
        }
    }

    private void handOut() {
        while (!(inTurn.isEmpty() && arrivals.isEmpty()) && free.tryAcquire()) {
            BooleanSupplier ahead = inTurn.poll();
            if (!(ahead == null ? giveToAnArrival() : ahead.getAsBoolean())) {
                free.release();
            }
        }
    }

    private boolean giveToAnArrival() {
        Claim oldest = arrivals.peekFirst();
        Claim next = oldest != null && hasWaited(oldest, OVERLOAD) ? arrivals.pollLast() : arrivals.pollFirst();
        if (next != null) {
            next.take().run();
        }
        return next != null;
    }

    private boolean hasWaited(Claim claim, Duration time) {
        return nanoTime.getAsLong() - claim.sinceNanos() >= time.toNanos();
    }
}
