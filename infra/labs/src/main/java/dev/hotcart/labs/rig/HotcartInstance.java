package dev.hotcart.labs.rig;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Unavailable;
import dev.hotcart.order.OrderTerms;
import dev.hotcart.order.Orders;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Calls one running instance of Hotcart: its checkout, its product cache and its admin API. */
record HotcartInstance(TestShop shop, int number) implements Seller, Prices {
    private static final int MAX_TRIES = 4;

    /** After a 503 it sends the order again under the same key, as the API asks of every client. */
    @Override
    public boolean order(OrderForm order) {
        IdempotencyKey key = new IdempotencyKey(order.customerId(), order.key());
        for (int tries = 1; ; tries++) {
            try {
                // A new cart revision each time, so that only the key can tell a retry.
                shop.bean(number, Orders.class)
                        .placeFromCart(key, OrderTerms.NONE, Map.of(order.sku(), 1), UUID.randomUUID());
                return true;
            } catch (RuntimeException e) {
                if (e instanceof Problem refusal && refusal.code().equals("sold-out")) {
                    return false;
                }
                if (!Unavailable.explains(e) || tries == MAX_TRIES) {
                    throw e;
                }
            }
        }
    }

    @Override
    public Optional<Long> read(long productId) {
        return shop.bean(number, Catalog.class)
                .product(productId)
                .map(product -> product.variants().getFirst().price());
    }

    @Override
    public void change(long productId, long price) {
        String sku = shop.backends()
                .sql()
                .sql("SELECT sku FROM variant WHERE product_id = ?")
                .param(productId)
                .query(String.class)
                .single();
        new Item(sku, Long.toString(productId), shop.admin().on(number))
                .reprice(price)
                .expect(200);
    }
}
