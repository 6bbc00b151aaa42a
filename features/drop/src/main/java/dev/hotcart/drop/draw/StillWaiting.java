package dev.hotcart.drop.draw;

import dev.hotcart.drop.entry.Entry;
import dev.hotcart.drop.entry.EntryTable;
import dev.hotcart.drop.schedule.DropTable;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import org.springframework.stereotype.Component;

/** Finds the entries that can still win or lose, and keeps them so until the caller's transaction ends. */
@Component
class StillWaiting {
    private final DropTable drops;
    private final EntryTable entries;
    private final Clock clock;

    StillWaiting(DropTable drops, EntryTable entries, Clock clock) {
        this.drops = drops;
        this.entries = entries;
        this.clock = clock;
    }

    /** They are all of one draw. */
    List<Entry> lockAmong(Collection<Long> ids) {
        boolean isRunning = entries.withIds(ids.stream().limit(1).toList()).stream()
                .anyMatch(any -> !drops.lock(any.dropId()).terms().hasEnded(clock.instant()));
        return isRunning
                ? entries.withIds(ids).stream().filter(Entry::isWaiting).toList()
                : List.of();
    }
}
