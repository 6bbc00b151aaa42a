package dev.hotcart.labs.obvious;

import dev.hotcart.labs.rig.OrderForm;
import dev.hotcart.labs.rig.Seller;
import dev.hotcart.labs.rig.Toolbox;

/** Counts the stock down in Redis, responds at once, and writes to MySQL later. */
public record RedisCounter(Toolbox tools) implements Seller {
    @Override
    public boolean order(OrderForm order) {
        String counter = "stock:" + order.sku();
        if (!tools.redis().getBucket(counter).isExists()) {
            String available = tools.sql("SELECT available FROM stock WHERE sku = ?", order.sku())
                    .query(String.class)
                    .single();
            tools.redis().getBucket(counter).setIfAbsent(available);
        }
        if (tools.redis().getAtomicLong(counter).decrementAndGet() < 0) {
            return false;
        }
        Thread.startVirtualThread(() -> write(order));
        return true;
    }

    private void write(OrderForm order) {
        tools.transactions().executeWithoutResult(_ -> {
            tools.sql("UPDATE stock SET available = available - 1 WHERE sku = ?", order.sku())
                    .update();
            tools.sql("INSERT INTO orders (customer_id, sku) VALUES (?, ?)", order.customerId(), order.sku())
                    .update();
        });
    }
}
