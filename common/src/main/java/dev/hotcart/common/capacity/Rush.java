package dev.hotcart.common.capacity;

import java.time.Duration;
import java.util.function.LongSupplier;
import org.springframework.stereotype.Component;

/**
 * Tells when a crowd is at checkout, so that work which can wait leaves it the cores. A rush that goes on is the shop's
 * usual load, and then that work must keep up.
 */
@Component
public class Rush {

    /** As many as 200 a second. */
    private static final int BUYERS_PER_SLOT = 50;

    private static final long SLOT_NANOS = Duration.ofMillis(250).toNanos();
    private static final long CALM_NANOS = Duration.ofSeconds(1).toNanos();
    private static final long MAX_NANOS = Duration.ofSeconds(15).toNanos();
    private static final Duration LOOK_EVERY = Duration.ofMillis(100);

    private final LongSupplier nanoTime;
    private long slotEndsAt;
    private int buyersInSlot;
    private long beganAt;
    private long calmAt;

    Rush() {
        this(System::nanoTime);
    }

    Rush(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        this.slotEndsAt = nanoTime.getAsLong();
        this.calmAt = slotEndsAt;
    }

    public synchronized void count(int buyers) {
        long now = nanoTime.getAsLong();
        if (now - slotEndsAt >= 0) {
            slotEndsAt = now + SLOT_NANOS;
            buyersInSlot = 0;
        }
        buyersInSlot += buyers;
        if (buyersInSlot >= BUYERS_PER_SLOT) {
            beganAt = now - calmAt >= 0 ? now : beganAt;
            calmAt = now + CALM_NANOS;
        }
    }

    /** Returns at once unless there is a rush, and within 15 s if there is. Call it outside any transaction. */
    public void waitOut() {
        long giveUpAt = nanoTime.getAsLong() + MAX_NANOS;
        try {
            while (isOn() && nanoTime.getAsLong() - giveUpAt < 0) {
                Thread.sleep(LOOK_EVERY);
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    synchronized boolean isOn() {
        long now = nanoTime.getAsLong();
        return now - calmAt < 0 && now - beganAt < MAX_NANOS;
    }
}
