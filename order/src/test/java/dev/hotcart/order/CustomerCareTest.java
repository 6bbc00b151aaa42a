package dev.hotcart.order;

import static dev.hotcart.testkit.Crowd.inTurns;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** What warehouse and support do to orders, and the record of who did it. */
class CustomerCareTest {
    private final TestShop shop = TestShop.shared();
    private final Client support = shop.newApiKey("SUPPORT");
    private final Client warehouse = shop.newApiKey("WAREHOUSE");
    private final Client ada = shop.newCustomer();
    private final Item mug = shop.newItem(1000, 100);

    @Test
    void anOrderItsRefundsAndAdjustmentsSayWhoDidIt() {
        String id = paidOrder();
        warehouse.post("/admin/orders/" + id + "/ship").expect(200);
        shop.admin()
                .withNewKey()
                .post("/admin/orders/" + id + "/refunds", json("{'amount':1}"))
                .expect(201);
        support.post("/admin/orders/" + id + "/refund", json("{'restock':false}"))
                .expect(200);
        String whole = paidOrder();
        support.post("/admin/orders/" + whole + "/refund", json("{'restock':false}"))
                .expect(200);
        new Item(mug.sku(), mug.productId(), warehouse).restock(1).expect(201);

        assertThat(support.get("/admin/orders/" + id).texts("/history", "by"))
                .containsExactly(ada.id(), "", warehouse.id(), support.id());
        assertThat(support.get("/admin/refunds?orderId=" + id).texts("/items", "by"))
                .containsExactly(support.id(), shop.admin().id());
        assertThat(support.get("/admin/refunds?orderId=" + whole).texts("/items", "by"))
                .containsExactly(support.id());
        assertThat(warehouse.get("/admin/stock/adjustments?sku=" + mug.sku()).texts("/items", "by"))
                .containsExactly(warehouse.id(), shop.admin().id());
    }

    @Test
    void trackingIsOnTheOrderAndInItsEventAndCanBeCorrected() {
        String id = paidOrder();
        String ship = "/admin/orders/" + id + "/ship";
        warehouse.post(ship, json("{'trackingUrl':'javascript:alert(1)'}")).expectInvalid("trackingUrl");
        warehouse.post(ship, json("{'tracking':'1'}")).expectInvalid("tracking");

        warehouse.post(ship, json("{'carrier':'DHL','trackingNumber':'JD01'}")).expect(200);
        warehouse
                .with("Content-Type", "application/x-www-form-urlencoded")
                .post(ship)
                .expect(200);
        assertThat(ada.get("/orders/" + id).text("/trackingNumber")).isEqualTo("JD01");
        warehouse.post(ship, json("{'carrier':'DHL','trackingNumber':'JD02'}")).expect(200);

        assertThat(ada.get("/orders/" + id).text("/trackingNumber")).isEqualTo("JD02");
        await().untilAsserted(() -> assertThat(shop.backends().topic("order").events().stream()
                        .filter(event -> event.path("key").asString().equals(id)
                                && event.path("data").has("carrier"))
                        .distinct()
                        .map(event -> event.path("type").asString() + " "
                                + event.at("/data/trackingNumber").asString()))
                .containsExactly("order.shipped JD01", "order.tracking-changed JD02"));
    }

    @Test
    void supportFindsOrdersByEmailAndCancelsAnUnpaidOne() {
        String paid = paidOrder();
        String unpaid = ada.order(mug, 3).id();
        String email = ada.get("/me").text("/email").toUpperCase(Locale.ROOT);
        assertThat(support.get("/admin/customers?email=" + email).texts("/items", "id"))
                .containsExactly(ada.id());
        assertThat(support.get("/admin/orders?email=" + email).texts("/items", "id"))
                .containsExactly(unpaid, paid);
        assertThat(support.get("/admin/orders?email=x" + email).at("/items")).isEmpty();

        assertThat(support.post("/admin/orders/" + unpaid + "/cancel").texts("/history", "by"))
                .containsExactly(ada.id(), support.id());

        support.post("/admin/orders/" + paid + "/cancel").expectProblem(409, "wrong-status");
        assertThat(mug.stock()).isEqualTo(new Item.Stock(99, 0, 1));
    }

    @Test
    void blockingAHoarderFreesTheirUnpaidOrdersAndKeepsThePaidOnes() {
        paidOrder();
        inTurns(60, 10, _ -> ada.order(mug, 1).expect(201));

        support.post("/admin/customers/" + ada.id() + "/block").expect(200);

        assertThat(mug.stock()).isEqualTo(new Item.Stock(99, 0, 1));
    }

    @Test
    void anOrderThatWasInFlightDuringAnErasureIsCancelledAndErasedToo() {
        ada.delete("/me").expect(204);
        Address address = new Address("Ada", "1 Late Lane", "Leeds", null, null, "GB", null);
        long id = shop.bean(0, Orders.class)
                .placeFromCart(
                        new IdempotencyKey(Long.parseLong(ada.id()), "late"),
                        new OrderTerms(null, address, null, null, null, null),
                        Map.of(mug.sku(), 1),
                        UUID.randomUUID())
                .resource()
                .id();

        shop.clock().advance(Duration.ofSeconds(70));

        await().untilAsserted(
                        () -> assertThat(support.get("/admin/orders/" + id).body())
                                .contains("CANCELLED")
                                .doesNotContain("Late Lane"));
    }

    private String paidOrder() {
        return ada.pay(ada.order(mug, 1).expect(201).id()).expect(200).id();
    }
}
