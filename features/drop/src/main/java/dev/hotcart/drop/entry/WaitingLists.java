package dev.hotcart.drop.entry;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import dev.hotcart.drop.schedule.Drop;
import java.time.Duration;
import java.util.Arrays;
import org.springframework.stereotype.Component;

/**
 * Counts the entries ahead of one, in a copy of its SKU's waiting list. A copy is kept for about twenty times as long as
 * the whole draw takes to read, so a crowd that polls costs little, and a small draw's count is always fresh.
 */
@Component
class WaitingLists {
    private record Key(long dropId, String sku) {}

    @SuppressWarnings("ArrayRecordComponent") // It is never compared, and a boxed list would be three times as large.
    private record Copy(long[] places, Duration lifetime) {}

    private static final int MAX_AHEAD = 100_000;
    private static final int MAX_PLACES_KEPT = 1_000_000;
    private static final Duration LIFETIME_PER_ENTRY = Duration.ofNanos(20_000);
    private static final long MAX_ENTRIES_COUNTED = 500_000;

    private final Cache<Key, Copy> copies = Caffeine.newBuilder()
            .expireAfter(Expiry.creating((Key _, Copy copy) -> copy.lifetime))
            .maximumWeight(MAX_PLACES_KEPT)
            .weigher((Key _, Copy copy) -> 1 + copy.places.length)
            .build();
    private final EntryTable table;

    WaitingLists(EntryTable table) {
        this.table = table;
    }

    int aheadOf(Entry entry, Drop drop) {
        Copy copy = copies.get(
                new Key(drop.id(), entry.wish().sku()),
                key -> new Copy(
                        table.waitingPlaces(key.dropId(), key.sku(), MAX_AHEAD),
                        LIFETIME_PER_ENTRY.multipliedBy(Math.min(drop.entries(), MAX_ENTRIES_COUNTED))));
        int found = Arrays.binarySearch(copy.places, entry.place());
        return found >= 0 ? found : -found - 1;
    }
}
