package dev.hotcart.drop.draw;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.hotcart.catalog.DropTerms;
import dev.hotcart.common.Problem;
import dev.hotcart.drop.entry.Entry;
import dev.hotcart.drop.entry.EntryTable;
import dev.hotcart.drop.schedule.DueDrops;
import dev.hotcart.order.CheckoutRule;
import dev.hotcart.pricing.Basket;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.core.annotation.Order;
import org.springframework.dao.OptimisticLockingFailureException;
import org.springframework.stereotype.Component;

/** A draw's SKUs go only to its entries. An entry wins in the transaction that makes its order, and lapses with it. */
@Component
@Order(20)
class DrawRule implements CheckoutRule {
    static final String NOT_WAITING = "entry-not-waiting";

    private final StillWaiting waiting;
    private final EntryTable entries;
    private final DueDrops due;

    DrawRule(StillWaiting waiting, EntryTable entries, DueDrops due) {
        this.waiting = waiting;
        this.entries = entries;
        this.due = due;
    }

    @Override
    public Round load(List<Purchase> batch, boolean lock) {
        Set<Long> entryIds = batch.stream()
                .flatMap(purchase -> Stream.ofNullable(purchase.deferredId()))
                .collect(toCollection(HashSet::new));
        if (entryIds.isEmpty()) {
            return batch.stream().anyMatch(purchase -> drawOnly(purchase).isPresent())
                    ? new Drawing(Set.of())
                    : UNCONCERNED;
        }
        return new Drawing(
                lock ? waiting.lockAmong(entryIds).stream().map(Entry::id).collect(toSet()) : entryIds);
    }

    @Override
    public void release(List<Long> orderIds) {
        entries.update(
                entries.behindOrders(orderIds).stream().map(Entry::lapsed).toList());
    }

    /** Between two winners a draw is always sold out, and a buyer should hear that there is a list to join. */
    @Override
    public Optional<Problem> insteadOfSoldOut(Set<String> skus) {
        return skus.stream()
                .flatMap(sku -> due.runningDrawFor(sku).map(draw -> drawOnly(sku, draw)).stream())
                .findFirst();
    }

    private static Optional<Problem> drawOnly(Purchase purchase) {
        for (Basket.Line line : purchase.basket().lines()) {
            DropTerms drop = line.offer().drop();
            if (drop != null && drop.mode() == DropTerms.Mode.DRAW) {
                return Optional.of(drawOnly(line.offer().sku(), drop));
            }
        }
        return Optional.empty();
    }

    private static Problem drawOnly(String sku, DropTerms draw) {
        return Problem.conflict(
                        "draw-only", "Until " + draw.endsAt() + ", this SKU goes only to those who enter its draw.")
                .with("skus", List.of(sku))
                .with("dropId", Long.toString(draw.id()));
    }

    private final class Drawing implements Round {
        private final Set<Long> thoughtToWait;
        private final Map<Long, Long> ordersByEntry = new HashMap<>();

        Drawing(Set<Long> thoughtToWait) {
            this.thoughtToWait = thoughtToWait;
        }

        @Override
        public Optional<Problem> judge(Purchase purchase) {
            if (purchase.deferredId() == null) {
                return drawOnly(purchase);
            }
            return thoughtToWait.contains(purchase.deferredId())
                    ? Optional.empty()
                    : Optional.of(Problem.conflict(NOT_WAITING, "The entry was withdrawn, or its drop has ended."));
        }

        @Override
        public void take(Purchase purchase, long orderId) {
            if (purchase.deferredId() != null) {
                ordersByEntry.put(purchase.deferredId(), orderId);
            }
        }

        @Override
        public void store() {
            if (ordersByEntry.isEmpty()) {
                return;
            }
            List<Entry> winners = waiting.lockAmong(ordersByEntry.keySet());
            if (winners.size() < ordersByEntry.size()) {
                throw new OptimisticLockingFailureException("An entry was withdrawn or its drop ended meanwhile");
            }
            entries.update(winners.stream()
                    .map(entry -> entry.won(requireNonNull(ordersByEntry.get(entry.id()))))
                    .toList());
        }
    }
}
