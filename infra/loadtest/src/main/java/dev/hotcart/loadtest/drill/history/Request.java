package dev.hotcart.loadtest.drill.history;

import java.util.Map;

/** What someone asked of the shop. A retry is an equal request. */
public sealed interface Request {

    /** Asks for an order. */
    sealed interface Purchase extends Request {
        String customerId();

        String key();
    }

    /** @param coupon empty for none */
    record Order(String customerId, String key, Map<String, Integer> quantities, String coupon) implements Purchase {}

    record CheckOut(String customerId, String key) implements Purchase {}

    record FillCart(String customerId, String sku, int quantity) implements Request {}

    record Pay(String paymentId, String orderId, long amount) implements Request {}

    record Cancel(String customerId, String orderId) implements Request {}

    /** One unit of a paid order, back into stock. */
    record Refund(String key, String orderId, String sku) implements Request {}

    record View(String productId) implements Request {}

    record Reprice(String productId, String sku, long price) implements Request {}

    record Restock(String key, String sku, long delta) implements Request {}
}
