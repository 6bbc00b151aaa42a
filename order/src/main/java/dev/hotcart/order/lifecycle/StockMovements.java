package dev.hotcart.order.lifecycle;

import dev.hotcart.common.capacity.RowsLocked;
import dev.hotcart.inventory.Inventory;
import dev.hotcart.order.OrderEvent;
import dev.hotcart.outbox.Change;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.springframework.stereotype.Component;

/** Moves the units of orders that have just changed, in their transaction. */
@Component
class StockMovements {

    private final Inventory inventory;
    private final SaleAllowances allowances;
    private final LineTotals lines;

    StockMovements(Inventory inventory, SaleAllowances allowances, LineTotals lines) {
        this.inventory = inventory;
        this.allowances = allowances;
        this.lines = lines;
    }

    /** @throws RowsLocked with the ids of the orders whose stock is locked */
    void follow(List<Order> orders) {
        SortedMap<String, Long> sold = new TreeMap<>();
        List<Long> abandoned = new ArrayList<>();
        List<Long> returned = new ArrayList<>();
        for (Order order : orders) {
            switch (order.change().map(Change::data).orElse(null)) {
                case OrderEvent.Paid _ -> add(sold, order, 1);
                case OrderEvent.Cancelled _, OrderEvent.Closed _ -> abandoned.add(order.id());
                case OrderEvent.Refunded refund
                when refund.restocked() -> {
                    add(sold, order, -1);
                    returned.add(order.id());
                }
                case null, default -> {}
            }
        }
        returned.addAll(abandoned);
        try {
            inventory.release(lines.unitsBySku(returned));
            inventory.sell(sold);
        } catch (RowsLocked skus) {
            throw new RowsLocked(
                    lines.withAnyOf(skus.keys(), orders.stream().map(Order::id).toList()));
        }
        allowances.release(abandoned);
    }

    private static void add(Map<String, Long> units, Order order, long sign) {
        order.lines().forEach(line -> units.merge(line.sku(), sign * line.quantity(), Long::sum));
    }
}
