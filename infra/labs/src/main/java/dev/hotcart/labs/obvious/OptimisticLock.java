package dev.hotcart.labs.obvious;

import dev.hotcart.labs.rig.OrderForm;
import dev.hotcart.labs.rig.Seller;
import dev.hotcart.labs.rig.Toolbox;

/** Writes the stock only if its version is still the one that was read, and otherwise begins again. */
public record OptimisticLock(Toolbox tools) implements Seller {
    record Stock(int available, long version) {}

    @Override
    public boolean order(OrderForm order) {
        while (true) {
            Stock stock = tools.sql("SELECT available, version FROM stock WHERE sku = ?", order.sku())
                    .query(Stock.class)
                    .single();
            if (stock.available() < 1) {
                return false;
            }
            if (tools.inTransaction(() -> writeIfUnchanged(order, stock))) {
                return true;
            }
        }
    }

    private boolean writeIfUnchanged(OrderForm order, Stock read) {
        String update = "UPDATE stock SET available = ?, version = version + 1 WHERE sku = ? AND version = ?";
        if (tools.sql(update, read.available() - 1, order.sku(), read.version()).update() == 0) {
            return false;
        }
        tools.sql("INSERT INTO orders (customer_id, sku) VALUES (?, ?)", order.customerId(), order.sku())
                .update();
        return true;
    }
}
