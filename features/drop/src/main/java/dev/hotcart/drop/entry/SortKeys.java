package dev.hotcart.drop.entry;

import dev.hotcart.drop.schedule.Seed;
import java.nio.ByteBuffer;

/**
 * An entry's sort key, its column {@code place}, is a number that sorts as its rank does. Late entries have theirs at once, and so have all whose seed is known
 * beforehand. The others get theirs from {@link Ranker}, and it is then their position.
 */
final class SortKeys {
    static final long UNRANKED = 0;
    static final long LAST_ON_TIME = 1L << 62;

    private SortKeys() {}

    /** The ticket's first 62 bits. Should two entries share them, a unique index makes the second try another id. */
    static long onTime(Seed seed, long entryId) {
        return 1 + (ByteBuffer.wrap(seed.ticketOf(entryId)).getLong() >>> 2);
    }

    /** @param arrival from 1 */
    static long late(long arrival) {
        return LAST_ON_TIME + arrival;
    }

    static long position(long place, long entriesOnTime) {
        return isLate(place) ? entriesOnTime + (place - LAST_ON_TIME) : place;
    }

    static boolean isLate(long place) {
        return place > LAST_ON_TIME;
    }
}
