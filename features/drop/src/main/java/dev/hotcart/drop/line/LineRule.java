package dev.hotcart.drop.line;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.hotcart.catalog.DropTerms;
import dev.hotcart.common.Problem;
import dev.hotcart.drop.entry.Entry;
import dev.hotcart.drop.entry.EntryTable;
import dev.hotcart.order.CheckoutRule;
import dev.hotcart.pricing.Basket;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.core.annotation.Order;
import org.springframework.dao.OptimisticLockingFailureException;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** A line's SKUs go only to those whose turn it is. A turn makes one order, and is used up in that order's transaction. */
@Component
@Order(40)
class LineRule implements CheckoutRule {
    private record Holder(long dropId, long customerId) {}

    private final EntryTable entries;
    private final Clock clock;

    LineRule(EntryTable entries, Clock clock) {
        this.entries = entries;
        this.clock = clock;
    }

    @Override
    public Round load(List<Purchase> batch, boolean lock) {
        Set<Long> customerIds = batch.stream()
                .filter(purchase -> !turnsNeededBy(purchase).isEmpty())
                .map(Purchase::customerId)
                .collect(toSet());
        if (customerIds.isEmpty()) {
            return UNCONCERNED;
        }
        Map<Holder, Entry> turns = new HashMap<>();
        entries.turnsOf(customerIds).stream()
                .filter(entry -> entry.hasTurnAt(clock.instant()))
                .forEach(entry -> turns.put(new Holder(entry.dropId(), entry.customerId()), entry));
        return new Turns(turns);
    }

    private static List<Holder> turnsNeededBy(Purchase purchase) {
        List<Holder> needed = new ArrayList<>(0);
        for (Basket.Line line : purchase.basket().lines()) {
            DropTerms drop = line.offer().drop();
            if (drop != null && drop.mode() == DropTerms.Mode.LINE) {
                needed.add(new Holder(drop.id(), purchase.customerId()));
            }
        }
        return needed;
    }

    private final class Turns implements Round {
        private final Map<Holder, Entry> open;
        private final Map<Long, Entry> used = new HashMap<>();

        Turns(Map<Holder, Entry> open) {
            this.open = open;
        }

        @Override
        public Optional<Problem> judge(Purchase purchase) {
            return turnsNeededBy(purchase).stream()
                    .filter(holder -> !open.containsKey(holder))
                    .findFirst()
                    .map(holder -> new Problem(
                                    HttpStatus.FORBIDDEN,
                                    "not-your-turn",
                                    "This is sold through a line. Join it, and order when your turn has come.")
                            .with("dropId", Long.toString(holder.dropId())));
        }

        @Override
        public void take(Purchase purchase, long orderId) {
            turnsNeededBy(purchase)
                    .forEach(holder -> Optional.ofNullable(open.remove(holder))
                            .ifPresent(entry -> used.put(entry.id(), entry.won(orderId))));
        }

        @Override
        public void store() {
            if (used.isEmpty()) {
                return;
            }
            for (Entry stored : entries.lock(used.keySet())) {
                if (stored.version() + 1
                        != requireNonNull(used.get(stored.id())).version()) {
                    throw new OptimisticLockingFailureException("A turn was used or has ended meanwhile");
                }
            }
            entries.update(List.copyOf(used.values()));
            entries.linkToOrders(used.keySet());
        }
    }
}
