package dev.hotcart.order.lifecycle;

import dev.hotcart.common.capacity.Batcher;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Weighs a request about a stored order by that order's lines. Concurrent lookups share a query. */
@Component
public class OrderSizes implements AutoCloseable {

    private static final int ORDERS_PER_QUERY = 500;

    private final Batcher<Long, Integer> lookups;

    OrderSizes(LineTotals lines) {
        this.lookups = new Batcher<>("order-sizes", ORDERS_PER_QUERY, ids -> {
            Map<Long, Integer> counts = lines.counts(ids);
            return ids.stream().map(id -> counts.getOrDefault(id, 1)).toList();
        });
    }

    public int of(long orderId) {
        return lookups.submit(orderId);
    }

    @Override
    public void close() {
        lookups.close();
    }
}
