package dev.hotcart.drop.entry;

import dev.hotcart.order.DeferredOrders;
import dev.hotcart.order.OrderTerms;
import java.util.Map;

/** The order that an entrant asks for. */
public record Wish(String sku, int quantity, OrderTerms terms) {
    DeferredOrders.Request toRequest(long entryId, long customerId) {
        return new DeferredOrders.Request(entryId, customerId, Map.of(sku, quantity), terms);
    }
}
