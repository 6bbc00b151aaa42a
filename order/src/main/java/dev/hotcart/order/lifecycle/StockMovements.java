package dev.hotcart.order.lifecycle;

import dev.hotcart.common.capacity.RowsLocked;
import dev.hotcart.inventory.Inventory;
import dev.hotcart.order.CheckoutRule;
import dev.hotcart.order.OrderEvent;
import dev.hotcart.order.domain.Line;
import dev.hotcart.order.domain.Order;
import dev.hotcart.outbox.Change;
import java.util.List;
import java.util.SortedMap;
import org.springframework.stereotype.Component;

/** Moves the units of orders that have just changed, and gives back what abandoned ones took, in their transaction. */
@Component
class StockMovements {

    private final Inventory inventory;
    private final List<CheckoutRule> rules;
    private final LineTotals lines;

    StockMovements(Inventory inventory, List<CheckoutRule> rules, LineTotals lines) {
        this.inventory = inventory;
        this.rules = rules;
        this.lines = lines;
    }

    /** @throws RowsLocked with the ids of the orders that need a locked row */
    void follow(List<Order> orders) {
        List<Long> abandoned = orders.stream()
                .filter(order -> became(order, OrderEvent.Cancelled.class) || became(order, OrderEvent.Closed.class))
                .map(Order::id)
                .toList();
        SortedMap<String, Long> returned = lines.unitsBySku(abandoned);
        SortedMap<String, Long> sold = Line.unitsBySku(orders.stream()
                .filter(order -> became(order, OrderEvent.Paid.class))
                .flatMap(order -> order.lines().stream()));
        orders.stream().flatMap(order -> order.restocking().stream()).forEach(line -> {
            returned.merge(line.sku(), (long) line.quantity(), Long::sum);
            sold.merge(line.sku(), (long) -line.quantity(), Long::sum);
        });
        try {
            inventory.release(returned);
            inventory.sell(sold);
        } catch (RowsLocked skus) {
            throw new RowsLocked(
                    lines.withAnyOf(skus.keys(), orders.stream().map(Order::id).toList()));
        }
        if (!abandoned.isEmpty()) {
            rules.forEach(rule -> rule.release(abandoned));
        }
    }

    private static boolean became(Order order, Class<? extends OrderEvent> event) {
        return order.changes().stream().map(Change::data).anyMatch(event::isInstance);
    }
}
