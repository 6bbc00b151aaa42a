package dev.hotcart.drop.schedule;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.catalog.DropTerms;
import dev.hotcart.common.Ids;
import dev.hotcart.common.IfMatch;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Problem.FieldFault;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.order.DeferredOrders;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import org.springframework.stereotype.Service;

/** Every change to a drop's terms goes through here, and reaches its products in the same transaction. */
@Service
class DropEditor {
    /** Every instance keeps looking at the running ones. */
    private static final int MAX_DRAWS = 100;

    private final DropTable table;
    private final Drops drops;
    private final Catalog catalog;
    private final DeferredOrders orders;
    private final Transactions transactions;
    private final Ids ids;
    private final Clock clock;

    DropEditor(
            DropTable table,
            Drops drops,
            Catalog catalog,
            DeferredOrders orders,
            Transactions transactions,
            Ids ids,
            Clock clock) {
        this.table = table;
        this.drops = drops;
        this.catalog = catalog;
        this.orders = orders;
        this.transactions = transactions;
        this.ids = ids;
        this.clock = clock;
    }

    Drop create(DropDraft draft) {
        draft.requireTimeToEnter(clock.instant());
        return drops.drawnIfDue(transactions.call(() -> save(ids.next(), draft, List.of())));
    }

    Drop replace(long id, DropDraft draft, IfMatch expected) {
        return drops.drawnIfDue(transactions.call(() -> {
            Drop drop = table.lock(id);
            if (drop.terms().hasEnded(clock.instant())) {
                throw Drop.ended();
            }
            expected.require(drop.version());
            requireNone(draft.brokenPromises(drop, clock.instant()));
            // Once people have entered, a start in the past means to draw among them now.
            if (drop.entries() == 0 && !draft.startsAt().equals(drop.terms().startsAt())) {
                draft.requireTimeToEnter(clock.instant());
            }
            List<String> removed = without(drop.skus(), draft.skus());
            if (!removed.isEmpty()) {
                catalog.withdrawDrop(id, removed);
            }
            return save(id, draft, drop.skus());
        }));
    }

    void end(long id) {
        transactions.run(() -> {
            Drop drop = table.lock(id);
            Instant now = clock.instant();
            if (!drop.terms().hasEnded(now)) {
                catalog.withdrawDrop(id, drop.skus());
                table.end(id, now);
                drops.published(id);
            }
        });
    }

    private Drop save(long id, DropDraft draft, List<String> formerSkus) {
        Instant now = clock.instant();
        requireNone(draft.faults(now, orders.timeToPay()));
        List<String> added = without(draft.skus(), formerSkus);
        List<String> unknown = without(added, catalog.offers(added, now).keySet());
        if (!unknown.isEmpty()) {
            throw Catalog.unknownSkus(unknown);
        }
        if (draft.mode() == DropTerms.Mode.DRAW && table.countOtherUnfinished(id) >= MAX_DRAWS) {
            throw Problem.conflict(
                    "too-many-draws", "A shop can have " + MAX_DRAWS + " running and coming draws at most.");
        }
        catalog.announceDrop(draft.toTerms(id), draft.skus());
        table.save(draft.toTerms(id), draft.skus());
        return drops.published(id);
    }

    private static void requireNone(List<FieldFault> faults) {
        if (!faults.isEmpty()) {
            throw Problem.invalid(faults);
        }
    }

    private static List<String> without(List<String> skus, Collection<String> others) {
        return skus.stream().filter(sku -> !others.contains(sku)).toList();
    }
}
