package dev.hotcart.labs.obvious;

import dev.hotcart.labs.rig.OrderForm;
import dev.hotcart.labs.rig.Seller;
import dev.hotcart.labs.rig.Toolbox;

/** Reads the stock, checks it, and writes back what is left. A transaction alone does not make that safe. */
public record ReadCheckWrite(Toolbox tools) implements Seller {
    @Override
    public boolean order(OrderForm order) {
        String sku = order.sku();
        return tools.inTransaction(() -> {
            int available = tools.sql("SELECT available FROM stock WHERE sku = ?", sku)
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
