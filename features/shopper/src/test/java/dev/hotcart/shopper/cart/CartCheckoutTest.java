package dev.hotcart.shopper.cart;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.order.OrderTerms;
import dev.hotcart.order.Orders;
import dev.hotcart.shopper.TokyoShop;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Crowd;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CartCheckoutTest {

    private final TestShop shop = TokyoShop.get();
    private final Client customer = shop.newCustomer();
    private final long customerId = Long.parseLong(customer.id());
    private final Item item = shop.newItem(500, 100);

    @Test
    void aRetryAfterTheCartWasEmptiedGetsItsOrderAndLeavesTheNextCartAlone() {
        customer.withKey("k").post("/cart/checkout").expectProblem(409, "cart-empty");
        put(item, 2);
        Answer order = customer.withKey("k").post("/cart/checkout").expect(201);
        assertThat(order.number("/total")).isEqualTo(1000);
        assertThat(quantities()).isEmpty();
        put(item, 3);

        Answer retry = customer.on(1).withKey("k").post("/cart/checkout", "{}").expect(201);

        assertThat(retry.id()).isEqualTo(order.id());
        assertThat(retry.header("Idempotent-Replayed")).isEqualTo("true");
        assertThat(quantities()).containsExactly("3");
        customer.withKey("k")
                .post("/cart/checkout", json("{'expectedTotal':1}"))
                .expectProblem(422, "idempotency-key-reused");
    }

    @Test
    void oneCartOnManyDevicesMakesOneOrder() {
        put(item, 2);

        List<Answer> answers = Crowd.atOnce(20, i -> customer.on(i).withNewKey().post("/cart/checkout"));

        assertThat(Crowd.tally(answers)).isEqualTo(Map.of("201", 1, "409 already-ordered", 19));
        String orderId = customer.withNewKey()
                .post("/cart/checkout")
                .expectProblem(409, "already-ordered")
                .text("/orderId");
        assertThat(customer.get("/orders").texts("/items", "id")).containsExactly(orderId);
        assertThat(item.stock().reserved()).isEqualTo(2);
    }

    @Test
    void aDoubleClickGetsTheSameOrder() {
        put(item, 2);

        List<Answer> answers = Crowd.atOnce(
                20, i -> customer.on(i).withKey("k").post("/cart/checkout").expect(201));

        assertThat(answers.stream().map(Answer::id).distinct()).hasSize(1);
        assertThat(quantities()).isEmpty();
    }

    @Test
    void afterACrashRetriesTakeOutWhatWasBoughtOnceAndKeepWhatWasAdded() {
        put(item, 2);
        Item added = shop.newItem(1, 1);
        String orderId = crashAfterPlacing(Map.of(item.sku(), 5, added.sku(), 1));

        Crowd.atOnce(8, i -> customer.on(i).withKey("k").post("/cart/checkout").expect(201))
                .forEach(retry -> assertThat(retry.id()).isEqualTo(orderId));

        assertThat(shop.bean(0, CartHashes.class).read(customerId).quantities())
                .isEqualTo(Map.of(item.sku(), 3, added.sku(), 1));
    }

    @Test
    void afterACrashWithNoRetryNothingIsBoughtTwice() {
        put(item, 2);
        Item added = shop.newItem(1, 1);
        crashAfterPlacing(Map.of(added.sku(), 1));

        Answer next = customer.withNewKey().post("/cart/checkout").expect(201);

        assertThat(next.texts("/lines", "sku")).containsExactly(added.sku());
    }

    @Test
    void aRefusalKeepsTheCartAndTheKey() {
        put(item, 101);
        customer.withKey("k").post("/cart/checkout").expectProblem(409, "sold-out");
        assertThat(quantities()).containsExactly("101");

        put(item, 100);

        customer.withKey("k").post("/cart/checkout").expect(201);
        assertThat(quantities()).isEmpty();
    }

    @Test
    void anOrderCanNameOnlyAStoreThatExists() {
        String store = shop.admin()
                .post("/admin/stores", json("{'name':'Ginza','lat':35.67,'lon':139.76}"))
                .expect(201)
                .id();
        put(item, 1);

        customer.order(json("{'lines':[{'sku':'%s','quantity':1}],'pickupStoreId':'1'}", item.sku()))
                .expectProblem(422, "unknown-store");
        customer.withNewKey()
                .post("/cart/checkout", json("{'pickupStoreId':'1'}"))
                .expectProblem(422, "unknown-store");
        Answer order = customer.on(1).withNewKey().post("/cart/checkout", json("{'pickupStoreId':'%s'}", store));

        assertThat(order.expect(201).text("/pickupStoreId")).isEqualTo(store);
    }

    /** Does what a checkout does up to its commit, while another device edits the cart. */
    private String crashAfterPlacing(Map<String, Integer> edits) {
        CartHashes hashes = shop.bean(0, CartHashes.class);
        StoredCart cart = hashes.beginCheckout(customerId);
        edits.forEach((sku, quantity) -> hashes.setLine(customerId, sku, quantity));
        return Long.toString(shop.bean(0, Orders.class)
                .placeFromCart(new IdempotencyKey(customerId, "k"), OrderTerms.NONE, cart.quantities(), cart.revision())
                .resource()
                .id());
    }

    private void put(Item wanted, int quantity) {
        customer.put("/cart/lines", json("{'sku':'%s','quantity':%d}", wanted.sku(), quantity))
                .expect(200);
    }

    private List<String> quantities() {
        return customer.get("/cart").expect(200).texts("/lines", "quantity");
    }
}
