package dev.hotcart.labs.obvious;

import dev.hotcart.labs.rig.OrderForm;
import dev.hotcart.labs.rig.Seller;
import dev.hotcart.labs.rig.Toolbox;

/** Locks the stock row as it reads it, until the commit. It never oversells, but takes a retry for a new order. */
public record RowLock(Toolbox tools) implements Seller {
    @Override
    public boolean order(OrderForm order) {
        String sku = order.sku();
        return tools.inTransaction(() -> {
            int available = tools.sql("SELECT available FROM stock WHERE sku = ? FOR UPDATE", sku)
                    .query(Integer.class)
                    .single();
            if (available < 1) {
                return false;
            }
            tools.sql("UPDATE stock SET available = ? WHERE sku = ?", available - 1, sku)
                    .update();
            tools.sql("INSERT INTO orders (customer_id, sku) VALUES (?, ?)", order.customerId(), sku)
                    .update();
            return true;
        });
    }
}
