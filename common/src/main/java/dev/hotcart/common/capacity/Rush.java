package dev.hotcart.common.capacity;

import java.time.Duration;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Puts checkout first on the cores: in a rush, other work slows down or waits. Thread priorities would not reach MySQL. */
@Component
public class Rush {

    /** For each slot, so 60 and 200 a second. */
    private static final int BUSY = 15;

    private static final int CROWDED = 50;
    private static final int REST_PER_WORK = 4;
    private static final long MAX_REST_NANOS = Duration.ofSeconds(2).toNanos();

    private static final long SLOT_NANOS = Duration.ofMillis(250).toNanos();
    private static final long CALM_NANOS = Duration.ofSeconds(1).toNanos();
    private static final long MAX_NANOS = Duration.ofSeconds(15).toNanos();
    private static final Duration LOOK_EVERY = Duration.ofMillis(100);

    private static final ScopedValue<Boolean> CHECKOUT = ScopedValue.newInstance();

    private final LongSupplier nanoTime;
    private long slotEndsAt;
    private int buyersInSlot;
    private long beganAt;
    private long calmAt;
    private long busyUntil;

    Rush() {
        this(System::nanoTime);
    }

    Rush(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        this.slotEndsAt = nanoTime.getAsLong();
        this.calmAt = slotEndsAt;
        this.busyUntil = slotEndsAt;
    }

    /** Whether this thread runs checkout, and so may use the connections that are kept for it. */
    public static boolean isCheckout() {
        return CHECKOUT.isBound();
    }

    public <T> T serve(int buyers, Supplier<T> checkout) {
        count(buyers);
        return ScopedValue.where(CHECKOUT, true).call(checkout::get);
    }

    synchronized void count(int buyers) {
        long now = nanoTime.getAsLong();
        if (now - slotEndsAt >= 0) {
            slotEndsAt = now + SLOT_NANOS;
            buyersInSlot = 0;
        }
        buyersInSlot += buyers;
        if (buyersInSlot >= BUSY) {
            busyUntil = now + CALM_NANOS;
        }
        if (buyersInSlot >= CROWDED) {
            beganAt = now - calmAt >= 0 ? now : beganAt;
            calmAt = now + CALM_NANOS;
        }
    }

    /** Runs the work, and then rests if checkout was busy meanwhile. So it gets a fifth of the time in a sale, and all of it otherwise. */
    public void giveWay(Runnable heavyWork) {
        long start = nanoTime.getAsLong();
        heavyWork.run();
        if (wasBusySince(start)) {
            sleep(Duration.ofNanos(Math.min((nanoTime.getAsLong() - start) * REST_PER_WORK, MAX_REST_NANOS)));
        }
    }

    /**
     * Returns once a crowd has been served. One that stays for 15 s is the shop's usual load, with which the caller must keep up.
     * Call it outside any transaction.
     */
    public void waitOut() {
        long giveUpAt = nanoTime.getAsLong() + MAX_NANOS;
        while (isOn()
                && nanoTime.getAsLong() - giveUpAt < 0
                && !Thread.currentThread().isInterrupted()) {
            sleep(LOOK_EVERY);
        }
    }

    synchronized boolean wasBusySince(long nanos) {
        return nanos - busyUntil < 0;
    }

    synchronized boolean isOn() {
        long now = nanoTime.getAsLong();
        return now - calmAt < 0 && now - beganAt < MAX_NANOS;
    }

    private static void sleep(Duration time) {
        try {
            Thread.sleep(time);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
