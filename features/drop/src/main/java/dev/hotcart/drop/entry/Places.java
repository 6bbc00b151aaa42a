package dev.hotcart.drop.entry;

import dev.hotcart.drop.schedule.Seed;
import java.nio.ByteBuffer;

/**
 * A place is a number that sorts as the rank does, and is known as soon as the entry is. So a draw has nothing to sort at
 * its start.
 */
final class Places {
    private static final long LAST_ON_TIME = 1L << 62;

    private Places() {}

    /** The ticket's first 62 bits. Should two entries share them, a unique index makes the second try another id. */
    static long onTime(Seed seed, long entryId) {
        return 1 + (ByteBuffer.wrap(seed.ticketOf(entryId)).getLong() >>> 2);
    }

    /** @param arrival from 1 */
    static long late(long arrival) {
        return LAST_ON_TIME + arrival;
    }

    static boolean isLate(long place) {
        return place > LAST_ON_TIME;
    }
}
