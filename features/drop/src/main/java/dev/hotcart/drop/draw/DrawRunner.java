package dev.hotcart.drop.draw;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.Chore;
import dev.hotcart.common.capacity.RowsLocked;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.drop.entry.Entry;
import dev.hotcart.drop.entry.EntryTable;
import dev.hotcart.drop.schedule.Drop;
import dev.hotcart.drop.schedule.Drops;
import dev.hotcart.drop.schedule.DueDrops;
import dev.hotcart.inventory.Inventory;
import dev.hotcart.order.DeferredOrders;
import dev.hotcart.outbox.Lease;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Gives each unit that a running draw has to the best entry that waits for it, through the ordinary checkout. It keeps no
 * position: MySQL says who still waits, so any instance can take over at any moment, and two at once do no harm.
 */
@Component
class DrawRunner {
    private record Line(long dropId, String sku) {}

    /** All that can give a SKU a new winner. */
    private record Situation(long units, long lateEntries) {}

    private static final int ORDERS_PER_BATCH = 500;

    /** These pass, and are the same for every entry, so the draw of that SKU pauses. A draft's SKU is unknown. */
    private static final Set<String> NOT_YET = Set.of("sold-out", "sale-not-open", "unknown-sku", DrawRule.NOT_WAITING);

    /** Saves searching a long list ten times a second for someone who wants no more than is left. */
    private final Map<Line, Situation> withoutTakers = new HashMap<>();

    private final Lease lease;
    private final DueDrops due;
    private final Drops drops;
    private final EntryTable entries;
    private final StillWaiting waiting;
    private final Inventory inventory;
    private final DeferredOrders orders;
    private final Transactions transactions;

    DrawRunner(
            JdbcClient jdbc,
            DueDrops due,
            Drops drops,
            EntryTable entries,
            StillWaiting waiting,
            Inventory inventory,
            DeferredOrders orders,
            Transactions transactions) {
        this.lease = new Lease(jdbc, "drop_lease");
        this.due = due;
        this.drops = drops;
        this.entries = entries;
        this.waiting = waiting;
        this.inventory = inventory;
        this.orders = orders;
        this.transactions = transactions;
    }

    @Bean
    Chore drawRunning() {
        return due.whileAnyIsDue("draws", Duration.ofMillis(100), this::run);
    }

    private void run() {
        boolean more = true;
        while (more) {
            List<Drop> draws = due.running().stream().filter(Drop::isDraw).toList();
            Set<Long> ids = draws.stream().map(Drop::id).collect(toSet());
            withoutTakers.keySet().removeIf(line -> !ids.contains(line.dropId()));
            more = false;
            for (Drop draw : draws) {
                more |= lease.isHeld() && serveEachSkuOnce(drops.closedIfDue(draw));
            }
        }
    }

    /** Returns whether any entry changed. A draw that has just been put off is not drawn. */
    private boolean serveEachSkuOnce(Drop draw) {
        boolean moved = false;
        for (Map.Entry<String, Long> stock : inventory.available(draw.skus()).entrySet()) {
            moved |= draw.isDrawn()
                    && stock.getValue() > 0
                    && lease.isHeld()
                    && serve(draw, stock.getKey(), stock.getValue());
        }
        return moved;
    }

    private boolean serve(Drop draw, String sku, long units) {
        Line line = new Line(draw.id(), sku);
        Situation situation = new Situation(units, draw.lateEntries());
        if (situation.equals(withoutTakers.get(line))) {
            return false;
        }
        List<Entry> best = entries.bestWaiting(draw.id(), sku, units, Math.min(units, ORDERS_PER_BATCH));
        if (best.isEmpty()) {
            withoutTakers.put(line, situation);
            return false;
        }
        try {
            return place(asManyAsFit(best, units));
        } catch (RowsLocked _) {
            // The other SKUs go on, and this one is tried again.
            return false;
        }
    }

    /** So that an entry which is tried again on other terms finds its units still there. */
    private static List<Entry> asManyAsFit(List<Entry> best, long units) {
        int count = 0;
        for (long left = units; count < best.size() && best.get(count).wish().quantity() <= left; count++) {
            left -= best.get(count).wish().quantity();
        }
        return best.subList(0, count);
    }

    private boolean place(List<Entry> best) {
        List<Optional<Problem>> refusals =
                orders.place(best.stream().map(Entry::toRequest).toList());
        Map<Long, Problem> reasons = new HashMap<>();
        for (int i = 0; i < best.size(); i++) {
            long id = best.get(i).id();
            refusals.get(i)
                    .filter(refusal -> !NOT_YET.contains(refusal.code()))
                    .ifPresent(refusal -> reasons.put(id, refusal));
        }
        if (!reasons.isEmpty()) {
            transactions.run(() -> entries.update(waiting.lockAmong(reasons.keySet()).stream()
                    .map(entry -> entry.refused(requireNonNull(reasons.get(entry.id()))))
                    .toList()));
        }
        return !reasons.isEmpty() || refusals.contains(Optional.<Problem>empty());
    }
}
