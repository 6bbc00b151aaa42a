package dev.hotcart.drop.schedule;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.catalog.DropTerms;
import dev.hotcart.common.Ids;
import dev.hotcart.common.IfMatch;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Problem.FieldFault;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.drop.beacon.Beacon;
import dev.hotcart.order.DeferredOrders;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import org.springframework.stereotype.Service;

/** Every change to a drop's terms goes through here, and reaches its products in the same transaction. */
@Service
public class DropEditor {
    /** Every instance keeps looking at the running ones. */
    private static final int MAX_DRAWS = 100;

    private final DropTable table;
    private final Drops drops;
    private final Beacon beacon;
    private final Catalog catalog;
    private final DeferredOrders orders;
    private final Transactions transactions;
    private final Ids ids;
    private final Clock clock;

    DropEditor(
            DropTable table,
            Drops drops,
            Beacon beacon,
            Catalog catalog,
            DeferredOrders orders,
            Transactions transactions,
            Ids ids,
            Clock clock) {
        this.table = table;
        this.drops = drops;
        this.beacon = beacon;
        this.catalog = catalog;
        this.orders = orders;
        this.transactions = transactions;
        this.ids = ids;
        this.clock = clock;
    }

    Drop create(DropDraft draft) {
        draft.requireTimeToEnter(clock.instant());
        return drops.closedIfDue(transactions.call(() -> save(ids.next(), draft, List.of(), newLottery(draft))));
    }

    Drop replace(long id, DropDraft draft, IfMatch expected) {
        return drops.closedIfDue(transactions.call(() -> {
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
            return save(id, draft, drop.skus(), lotteryAfterEdit(drop, draft));
        }));
    }

    /** For a drop that still waits for its seed. Ending it would put its units on sale to whoever is first. */
    public void postponeEnd(long id, Instant until) {
        transactions.run(() -> {
            Drop drop = table.lock(id);
            if (!drop.isDrawn()
                    && !drop.terms().hasEnded(clock.instant())
                    && drop.terms().endsAt().isBefore(until)) {
                DropDraft longer = DropDraft.endingAt(until, drop);
                catalog.announceDrop(longer.toTerms(id), drop.skus());
                table.save(id, longer, drop.lottery());
                drops.published(id);
            }
        });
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

    private Lottery newLottery(DropDraft draft) {
        return beacon.isOn() && draft.mode() != DropTerms.Mode.OPEN
                ? Lottery.byRound(beacon.roundAfter(draft.startsAt()))
                : Lottery.byOwnSeed();
    }

    /** A seed that was promised stays. A round moves only with the start, and so never once entries have closed. */
    private Lottery lotteryAfterEdit(Drop drop, DropDraft draft) {
        if (draft.mode() != drop.terms().mode()) {
            return newLottery(draft);
        }
        return drop.lottery().beaconRound() == null
                        || draft.startsAt().equals(drop.terms().startsAt())
                ? drop.lottery()
                : Lottery.byRound(beacon.roundAfter(draft.startsAt()));
    }

    private Drop save(long id, DropDraft draft, List<String> formerSkus, Lottery lottery) {
        Instant now = clock.instant();
        requireNone(draft.faults(now, orders.timeToPay()));
        List<String> added = without(draft.skus(), formerSkus);
        List<String> unknown = without(added, catalog.offers(added, now).keySet());
        if (!unknown.isEmpty()) {
            throw Catalog.unknownSkus(unknown);
        }
        if (draft.mode() != DropTerms.Mode.OPEN && table.countOtherUnfinished(id) >= MAX_DRAWS) {
            throw Problem.conflict(
                    "too-many-draws", "A shop can have " + MAX_DRAWS + " running and coming draws and lines at most.");
        }
        catalog.announceDrop(draft.toTerms(id), draft.skus());
        table.save(id, draft, lottery);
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
