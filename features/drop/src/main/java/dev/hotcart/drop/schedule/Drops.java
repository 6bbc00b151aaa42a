package dev.hotcart.drop.schedule;

import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.drop.DropEvent;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.Outbox;
import java.time.Clock;
import org.springframework.stereotype.Service;

/** Finds drops as they stand. Whoever first looks at a draw after its start draws it, so no one sees it half way. */
@Service
public class Drops {
    private final DropTable table;
    private final Transactions transactions;
    private final Outbox outbox;
    private final Clock clock;

    Drops(DropTable table, Transactions transactions, Outbox outbox, Clock clock) {
        this.table = table;
        this.transactions = transactions;
        this.outbox = outbox;
        this.clock = clock;
    }

    public Drop get(long id) {
        return drawnIfDue(table.get(id));
    }

    public Drop drawnIfDue(Drop drop) {
        return drop.isDueToBeDrawn(clock.instant()) ? transactions.call(() -> lock(drop.id())) : drop;
    }

    /** Until the caller's transaction ends. */
    public Drop lock(long id) {
        Drop drop = table.lock(id);
        if (!drop.isDueToBeDrawn(clock.instant())) {
            return drop;
        }
        table.markDrawn(id);
        return published(id);
    }

    /** For a drop that the caller's transaction has just changed. */
    Drop published(long id) {
        Drop drop = table.get(id);
        outbox.publish(new Change(Long.toString(id), drop.version(), clock.instant(), new DropEvent.Changed(id)));
        return drop;
    }
}
