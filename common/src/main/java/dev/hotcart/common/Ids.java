package dev.hotcart.common;

import java.time.Clock;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/**
 * Makes 64-bit ids, ordered by time, with no call to any server: 41 bits of milliseconds, 10 of node and 12 of
 * sequence.
 */
public final class Ids {

    private static final long EPOCH_MILLIS =
            Instant.parse("2025-01-01T00:00:00Z").toEpochMilli();
    private static final int SEQUENCE_BITS = 12;
    private static final int NODE_BITS = 10;

    public static final int NODES = 1 << NODE_BITS;

    private final Clock clock;
    private final LongSupplier startNumber;
    private final AtomicLong lastTick = new AtomicLong();

    /** @param startNumber modulo {@link #NODES}, it must differ from that of every other instance that runs */
    public Ids(Clock clock, LongSupplier startNumber) {
        this.clock = clock;
        this.startNumber = startNumber;
    }

    public long next() {
        long now = (clock.millis() - EPOCH_MILLIS) << SEQUENCE_BITS;
        // A full millisecond, or a clock that steps back, borrows from the future instead of waiting.
        long tick = lastTick.updateAndGet(last -> Math.max(last + 1, now));
        long node = startNumber.getAsLong() % NODES;
        long sequence = tick & ((1 << SEQUENCE_BITS) - 1);
        return (((tick >> SEQUENCE_BITS << NODE_BITS) | node) << SEQUENCE_BITS) | sequence;
    }

    /** Every id made before {@code time} is smaller than this one. */
    public static long firstAt(Instant time) {
        int shift = NODE_BITS + SEQUENCE_BITS;
        return Math.clamp(time.toEpochMilli() - EPOCH_MILLIS, 0, Long.MAX_VALUE >> shift) << shift;
    }
}
