package dev.hotcart.drop.schedule;

import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.drop.DropEvent;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.Outbox;
import java.time.Clock;
import java.util.function.UnaryOperator;
import org.springframework.stereotype.Service;

/** Finds drops as they stand. Whoever first looks at a draw or a line after its start closes it, so no one sees it half way. */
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
        return closedIfDue(table.get(id));
    }

    public Drop closedIfDue(Drop drop) {
        return drop.isDueToClose(clock.instant()) ? transactions.call(() -> lock(drop.id())) : drop;
    }

    /** Until the caller's transaction ends. */
    public Drop lock(long id) {
        Drop drop = table.lock(id);
        if (!drop.isDueToClose(clock.instant())) {
            return drop;
        }
        table.close(id, drop.ranksOnEntry());
        return published(id);
    }

    /** Takes a closed drop's lottery a step further. */
    public Drop advance(long id, UnaryOperator<Lottery> step) {
        return transactions.call(() -> {
            table.advance(id, step.apply(table.lock(id).lottery()));
            return published(id);
        });
    }

    /** For a drop that the caller's transaction has just changed. */
    public Drop published(long id) {
        Drop drop = table.get(id);
        outbox.publish(new Change(Long.toString(id), drop.version(), clock.instant(), new DropEvent.Changed(id)));
        return drop;
    }
}
