package dev.hotcart.drop.draw;

import dev.hotcart.common.capacity.Chore;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.drop.entry.Entry;
import dev.hotcart.drop.entry.EntryTable;
import dev.hotcart.drop.schedule.Drop;
import dev.hotcart.drop.schedule.DropTable;
import dev.hotcart.drop.schedule.DueDrops;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Tells all who still wait in an ended draw or line that they have lost. That can be most of a crowd, so it gives way. */
@Component
class DrawEnder {
    private static final int ENTRIES_PER_TRANSACTION = 500;

    private final Limit heavyWork;
    private final DueDrops due;
    private final DropTable drops;
    private final EntryTable entries;
    private final Transactions transactions;
    private final Clock clock;

    DrawEnder(
            Limits limits, DueDrops due, DropTable drops, EntryTable entries, Transactions transactions, Clock clock) {
        this.heavyWork = limits.named("draw-endings");
        this.due = due;
        this.drops = drops;
        this.entries = entries;
        this.transactions = transactions;
        this.clock = clock;
    }

    @Bean
    Chore drawEnding() {
        return due.whileAnyIsDue("ended-draws", Duration.ofMillis(200), this::finishEndedDraws);
    }

    private void finishEndedDraws() {
        for (Drop draw : due.ended()) {
            boolean more = true;
            while (more) {
                more = heavyWork.call(() -> transactions.call(() -> markSomeLost(draw.id())));
            }
        }
    }

    /** Returns whether there may be more. */
    private boolean markSomeLost(long dropId) {
        // It may have been extended at the last moment.
        if (!drops.lock(dropId).terms().hasEnded(clock.instant())) {
            return false;
        }
        List<Entry> waiting = entries.lock(entries.anyOpen(dropId, ENTRIES_PER_TRANSACTION).stream()
                .map(Entry::id)
                .toList());
        entries.update(waiting.stream()
                .filter(Entry::isOpen)
                .map(entry -> entry.lost(Drop.ENDED))
                .toList());
        if (waiting.isEmpty()) {
            drops.markFinished(dropId);
        }
        return !waiting.isEmpty();
    }
}
