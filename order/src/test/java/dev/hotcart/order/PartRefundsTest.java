package dev.hotcart.order;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.inTurns;
import static dev.hotcart.testkit.Crowd.tally;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class PartRefundsTest {

    private final TestShop shop = TestShop.shared();
    private final Client admin = shop.admin();
    private final Client customer = shop.newCustomer();
    private final Rules rules = new Rules(admin);
    private final Provider provider = Provider.of(shop.visitor());
    private final Item lamp = shop.newItem(5000, 10);
    private final Item mug = shop.newItem(500, 10);

    /** Its lines come to 4167 and 833. */
    private final String id = paid(Rules.basket(Rules.withCoupon(rules.coupon("'amountOff':1000")), lamp, 1, mug, 2));

    @Test
    void aLineGivesBackWhatWasPaidForItAndTheLastRefundEndsTheOrder() {
        Answer first = refund(units(lamp, 1) + ",'restock':true").expect(201);

        assertThat(first.number("/amount") + " " + first.text("/status")).isEqualTo("4167 DUE");
        assertThat(state()).isEqualTo("PAID 4167 [1, 0]");
        assertThat(lamp.stock()).isEqualTo(new Item.Stock(10, 0, 0));

        admin.post("/admin/orders/" + id + "/ship").expect(200);
        assertThat(inTurns(2, 1, _ -> refund(units(mug, 1)).expect(201).number("/amount")))
                .containsExactly(417L, 416L);

        assertThat(state()).isEqualTo("REFUNDED 5000 [1, 2]");
        assertThat(mug.stock()).isEqualTo(new Item.Stock(8, 0, 2));
        assertThat(admin.get("/admin/payments?orderId=" + id).texts("/items", "refunded"))
                .containsExactly("5000");
        await().untilAsserted(() -> assertThat(shop.backends().topic("order").typesOf(id))
                .containsExactly(
                        "order.placed",
                        "order.paid",
                        "order.partly-refunded",
                        "order.shipped",
                        "order.partly-refunded",
                        "order.refunded"));
    }

    @Test
    void nothingGoesBackTwiceOrBeyondWhatWasPaid() {
        assertThat(tally(atOnce(6, i -> admin.on(i).withNewKey().post(refunds(), json("{'amount':2000}")))))
                .isEqualTo(Map.of("201", 2, "409 more-than-paid", 4));

        assertThat(refund(units(lamp, 1) + ",'amount':1")
                        .expectProblem(409, "more-than-paid")
                        .number("/refundable"))
                .isEqualTo(1000);
        refund(units(mug, 3)).expectProblem(409, "more-than-paid");
        refund(units(shop.newItem(1), 1)).expectProblem(422, "unknown-sku");
        refund("'restock':true").expectInvalid("lines");
        assertThat(state()).isEqualTo("PAID 4000 [0, 0]");

        admin.post("/admin/orders/" + id + "/refund", json("{'restock':true}")).expect(200);
        assertThat(Provider.refundsOf(admin, id))
                .containsExactly("DUE ORDER_REFUNDED 1000", "DUE ORDER_REFUNDED 2000", "DUE ORDER_REFUNDED 2000");
        assertThat(mug.stock()).isEqualTo(new Item.Stock(10, 0, 0));
        refund("'amount':1").expectProblem(409, "more-than-paid");
    }

    @Test
    void aDoubleClickRefundsOnce() {
        Client once = admin.withNewKey();

        List<Answer> clicks = atOnce(
                4, i -> once.on(i).post(refunds(), json("{%s}", units(mug, 1))).expect(201));

        assertThat(clicks.stream().map(Answer::id).distinct()).hasSize(1);
        once.post(refunds(), json("{%s}", units(mug, 2))).expectProblem(422, "idempotency-key-reused");
        assertThat(state()).isEqualTo("PAID 417 [0, 1]");
    }

    @Test
    void shippingGoesBackOnceWithItsTax() {
        String method = admin.post("/admin/shipping-methods", json("{'name':'Parcel','price':500}"))
                .expect(201)
                .id();
        String shipped = paid(Rules.basket(rules.taxedAddress(10, false), mug, 1));
        admin.delete("/admin/shipping-methods/" + method).expect(204);
        Supplier<Answer> refund =
                () -> admin.withNewKey().post("/admin/orders/" + shipped + "/refunds", json("{'shipping':true}"));

        assertThat(refund.get().expect(201).number("/amount")).isEqualTo(550);
        refund.get().expectProblem(409, "more-than-paid");
    }

    @Test
    void eachRefundIsSettledOnceByItsIdOrAsTheOldestOrByTheAdmin() {
        List<String> ids = inTurns(3, 1, _ -> refund("'amount':10").expect(201).id());
        String paymentId = "demo-" + id;
        String oldest = json("{'type':'refund.succeeded','data':{'paymentId':'%s','id':'re_1'}}", paymentId);
        Client oneMessage = provider.signedFor(oldest);

        provider.send(oldest.replace("\"re_1\"", ids.get(1))).expect(200);
        inTurns(2, 1, _ -> oneMessage.post("/webhooks/payments", oldest).expect(200));
        provider.send(oldest.replace("re_1", ids.get(1))).expect(200);
        assertThat(admin.get("/admin/refunds?status=DUE&orderId=" + id).texts("/items", "id"))
                .containsExactly(ids.get(2));

        assertThat(inTurns(
                        2,
                        1,
                        _ -> admin.post("/admin/refunds/" + ids.get(2) + "/settle")
                                .text("/status")))
                .containsOnly("SETTLED");
        await().untilAsserted(() -> assertThat(shop.backends().topic("refund").events().stream()
                        .filter(event -> event.path("key").asString().equals(paymentId))
                        .distinct())
                .map(event -> event.path("version") + " " + event.path("type").asString() + " "
                        + ids.indexOf(event.at("/data/id").asString()))
                .containsExactly(
                        "1 refund.due 0",
                        "2 refund.due 1",
                        "3 refund.due 2",
                        "4 refund.settled 1",
                        "5 refund.settled 0",
                        "6 refund.settled 2"));
    }

    @Test
    void aMessageThatAnAdminForestalledSettlesNoLaterRefundAndAProvidersOwnIdIsAsGoodAsNone() {
        String notice = json("{'type':'refund.succeeded','data':{'paymentId':'demo-%s','id':'12345678901234567'}}", id);
        Client oneMessage = provider.signedFor(notice);
        admin.post("/admin/refunds/" + refund("'amount':10").id() + "/settle").expect(200);
        oneMessage.post("/webhooks/payments", notice).expect(200);
        refund("'amount':20").expect(201);

        oneMessage.post("/webhooks/payments", notice).expect(200);
        assertThat(Provider.refundsOf(admin, id)).contains("DUE ORDER_REFUNDED 20");
        provider.send(notice).expect(200);
        assertThat(Provider.refundsOf(admin, id)).contains("SETTLED ORDER_REFUNDED 20");
    }

    @Test
    void onlyTheWholeAmountCanRestockWithoutLines() {
        refund("'shipping':true").expectProblem(409, "more-than-paid");
        refund("'amount':4999,'restock':true").expectInvalid("restock");

        refund("'amount':5000,'restock':true").expect(201);

        assertThat(List.of(lamp.stock(), mug.stock())).containsOnly(new Item.Stock(10, 0, 0));
    }

    @Test
    void unitsCanGoBackOnceAfterTheMoneyHas() {
        refund("'amount':5000").expect(201);
        assertThat(mug.stock()).isEqualTo(new Item.Stock(8, 0, 2));

        atOnce(
                4,
                i -> admin.on(i)
                        .post("/admin/orders/" + id + "/refund", json("{'restock':true}"))
                        .expect(200));

        assertThat(List.of(lamp.stock(), mug.stock())).containsOnly(new Item.Stock(10, 0, 0));
        assertThat(Provider.refundsOf(admin, id)).containsExactly("DUE ORDER_REFUNDED 5000");
        await().untilAsserted(() ->
                assertThat(shop.backends().topic("order").typesOf(id)).endsWith("order.refunded", "order.restocked"));
    }

    @Test
    void afterAnAmountAUnitGivesBackWhatIsLeft() {
        refund("'amount':2000").expect(201);

        Answer unit = refund(units(lamp, 1)).expect(201);

        assertThat(List.of(unit.number("/amount"), unit.number("/lines/0/amount")))
                .containsOnly(3000L);
    }

    @Test
    void anOrderWithOnlyItsShippingLeftIsNeitherShippedNorWaitedFor() {
        String method = admin.post("/admin/shipping-methods", json("{'name':'Parcel','price':500}"))
                .expect(201)
                .id();
        Client buyer = shop.newCustomer();
        String order = buyer.pay(buyer.order(Rules.basket(rules.taxedAddress(0, false), mug, 2))
                        .id())
                .expect(200)
                .id();
        admin.delete("/admin/shipping-methods/" + method).expect(204);

        admin.withNewKey()
                .post("/admin/orders/" + order + "/refunds", json("{%s,'restock':true}", units(mug, 2)))
                .expect(201);

        admin.post("/admin/orders/" + order + "/ship").expectProblem(409, "nothing-to-ship");
        assertThat(admin.get("/admin/orders?status=PAID").texts("/items", "id"))
                .contains(id)
                .doesNotContain(order);
        buyer.delete("/me").expect(204);
    }

    @Test
    void theAdminSettlesAPaymentThatPaidForNothing() {
        provider.paid("second-" + id, id, 5000).expect(200);
        Answer payments = admin.get("/admin/payments?orderId=" + id).expect(200);
        assertThat(payments.texts("/items", "accepted")).containsExactly("false", "true");

        admin.post("/admin/refunds/" + admin.get("/admin/refunds?orderId=" + id).text("/items/0/id") + "/settle")
                .expect(200);

        assertThat(Provider.refundsOf(admin, id)).containsExactly("SETTLED ALREADY_PAID 5000");
    }

    @Test
    void theUnitsOfAFreeOrderComeBackOneByOneAndAnUnpaidOrderRefundsNothing() {
        String free = paid(Rules.basket(Rules.withCoupon(rules.coupon("'percentOff':100")), lamp, 2));
        String unpaid = customer.order(lamp, 1).expect(201).id();
        Function<String, Answer> refundOne =
                order -> admin.withNewKey().post("/admin/orders/" + order + "/refunds", json("{%s}", units(lamp, 1)));

        assertThat(refundOne.apply(free).expect(201).text("/status")).isEqualTo("SETTLED");
        assertThat(customer.statusOf(free)).isEqualTo("PAID");
        assertThat(Provider.refundsOf(admin, free)).isEmpty();
        refundOne.apply(free).expect(201);
        assertThat(customer.statusOf(free)).isEqualTo("REFUNDED");
        refundOne.apply(unpaid).expectProblem(409, "wrong-status");
    }

    private String paid(String basket) {
        return customer.pay(customer.order(basket).expect(201).id()).expect(200).id();
    }

    private String refunds() {
        return "/admin/orders/" + id + "/refunds";
    }

    private Answer refund(String fields) {
        return admin.withNewKey().post(refunds(), json("{%s}", fields));
    }

    private String state() {
        Answer order = customer.get("/orders/" + id).expect(200);
        return order.text("/status") + " " + order.number("/refunded") + " "
                + order.texts("/lines", "refundedQuantity");
    }

    private static String units(Item item, int quantity) {
        return json("'lines':[{'sku':'%s','quantity':%d}]", item.sku(), quantity);
    }
}
