package dev.hotcart.drop.entry;

import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.customer.CustomerRecords;
import dev.hotcart.customer.Customers;
import dev.hotcart.drop.schedule.Drop;
import dev.hotcart.drop.schedule.DropTable;
import dev.hotcart.drop.schedule.Drops;
import java.util.List;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Service;

/** Takes entries out of a draw or a line: at their customer's wish, or because the customer is blocked or erased. */
@Service
@Order(0)
class Withdrawals implements CustomerRecords {
    /** They all wait for the same row. */
    private final Limit turns;

    private final Drops drops;
    private final DropTable dropTable;
    private final EntryTable table;
    private final Customers customers;
    private final Transactions transactions;

    Withdrawals(
            Drops drops,
            DropTable dropTable,
            EntryTable table,
            Customers customers,
            Transactions transactions,
            Limits limits) {
        this.turns = limits.named("entry-withdrawals");
        this.drops = drops;
        this.dropTable = dropTable;
        this.table = table;
        this.customers = customers;
        this.transactions = transactions;
    }

    /** With no entry, or a lost one, it changes nothing. */
    void withdraw(long dropId, long customerId) {
        turns.call(() -> transactions.call(() -> {
            Drop drop = drops.lock(dropId).requireEntries();
            Entrants.read(dropId, List.of(customerId), customers, table)
                    .ownEntryOf(customerId)
                    .map(seen -> table.lock(List.of(seen.id())).getFirst())
                    .filter(entry -> entry.state() != Entry.State.LOST)
                    .ifPresent(entry -> withdraw(entry, drop));
            return true;
        }));
    }

    @Override
    public void releaseHolds(long customerId, long byId) {
        transactions.run(() -> withdrawAllOf(customerId));
    }

    @Override
    public void erase(long customerId) {
        withdrawAllOf(customerId);
        table.eraseTermsOf(customerId);
    }

    private void withdrawAllOf(long customerId) {
        for (Entry seen : table.openOf(customerId)) {
            Drop drop = drops.lock(seen.dropId());
            table.lock(List.of(seen.id())).stream().filter(Entry::isOpen).forEach(entry -> withdraw(entry, drop));
        }
    }

    private void withdraw(Entry entry, Drop drop) {
        if (!entry.isOpen()) {
            throw Problem.conflict("already-won", "This entry has had its order. An unpaid order can be cancelled.");
        }
        if (drop.isClosed()) {
            // It stays in the list that people check.
            table.update(List.of(entry.withdrawn()));
        } else {
            table.delete(entry.withdrawn());
            dropTable.countEntries(drop.id(), -1, 0);
        }
    }
}
