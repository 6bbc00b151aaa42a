package dev.hotcart.order;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PricedOrdersTest {

    private static final List<String> AMOUNTS = List.of("/subtotal", "/discount", "/shipping", "/tax", "/total");

    private final TestShop shop = TestShop.shared();
    private final Client customer = shop.newCustomer();
    private final Rules rules = new Rules(shop.admin());

    @Test
    void anOrderCostsWhatItsQuoteSaidWhateverBecomesOfTheRules() {
        Item lamp = shop.newItem(5000, 5);
        Item mug = shop.newItem(500, 5);
        String code = rules.coupon("'amountOff':1000");
        String method = shop.admin()
                .post("/admin/shipping-methods", json("{'name':'Parcel','price':500}"))
                .expect(201)
                .id();
        String terms =
                json("%s,%s,'shippingMethodId':'%s'", Rules.withCoupon(code), rules.taxedAddress(10, false), method);
        String basket = Rules.basket(terms, lamp, 1, mug, 2);

        Answer quote = customer.post("/quotes", basket).expect(200);
        assertThat(rules.usesOf(code) + lamp.stock().reserved()).isZero();
        String id = customer.on(1).order(basket).expect(201).id();
        shop.admin().delete("/admin/shipping-methods/" + method).expect(204);
        lamp.reprice(1).expect(200);
        Answer order = customer.pay(id).expect(200);

        assertThat(quote.texts("/shippingMethods", "id")).containsExactly(method);
        for (Answer priced : List.of(quote, order)) {
            assertThat(AMOUNTS).map(priced::number).containsExactly(6000L, 1000L, 500L, 550L, 6050L);
            assertThat(priced.texts("/lines", "total")).containsExactly("4584", "916");
            assertThat(priced.text("/coupon") + priced.text("/shippingMethodName"))
                    .isEqualTo(code + "Parcel");
        }
        await().untilAsserted(() -> assertThat(shop.backends().topic("order").events().stream()
                        .filter(event -> event.path("key").asString().equals(id))
                        .distinct())
                .hasSize(2)
                .allSatisfy(event -> {
                    assertThat(AMOUNTS)
                            .map(field -> event.at("/data" + field).asLong())
                            .containsExactly(6000L, 1000L, 500L, 550L, 6050L);
                    assertThat(event.at("/data/lines/0/discount").asLong()).isEqualTo(833);
                }));
    }

    @Test
    void aCouponComesOffTheSalePrice() {
        Item item = shop.newItem(10_000, 1);
        Instant now = shop.clock().instant();
        item.scheduleSale(6000, now.minusSeconds(1), now.plusSeconds(3600), "").expect(201);

        Answer order = customer.order(Rules.basket(Rules.withCoupon(rules.coupon("'percentOff':70")), item, 1));

        assertThat(order.expect(201).number("/total")).isEqualTo(1800);
    }

    @Test
    void aQuoteIsRefusedForWhatAnOrderWouldBe() {
        Item item = shop.newItem(100, 5);
        String usedUp = rules.coupon("'percentOff':10,'maxUses':1");
        customer.order(Rules.basket(Rules.withCoupon(usedUp), item, 1)).expect(201);

        Map.of(
                        Rules.withCoupon("nothing"),
                        "422 unknown-coupon",
                        Rules.withCoupon(rules.coupon("'percentOff':10,'minSubtotal':101")),
                        "422 coupon-not-applicable",
                        Rules.withCoupon(usedUp),
                        "409 coupon-used-up",
                        "'shippingMethodId':'1'",
                        "422 not-shippable")
                .forEach((terms, refusal) -> {
                    String basket = Rules.basket(terms, item, 1);
                    assertThat(List.of(customer.post("/quotes", basket), customer.order(basket)))
                            .extracting(Answer::outcome)
                            .containsOnly(refusal);
                });
        assertThat(item.stock().reserved()).isEqualTo(1);
    }

    @Test
    void aRetryMaySpellItsCodeAnotherWayButNotNameAnother() {
        Item item = shop.newItem(100, 5);
        String code = rules.coupon("'percentOff':10,'maxUses':1");
        Client once = customer.withKey("key");
        String id = once.order(Rules.basket(Rules.withCoupon(code), item, 1))
                .expect(201)
                .id();

        String respelled = Rules.withCoupon(" " + code.toUpperCase(Locale.ROOT));
        assertThat(once.order(Rules.basket(respelled, item, 1)).expect(201).id())
                .isEqualTo(id);
        once.order(item, 1).expectProblem(422, "idempotency-key-reused");
    }

    @Test
    void aCouponThatCoversAllMakesAnOrderThatIsPaidAtOnce() {
        Item item = shop.newItem(100, 5);

        Answer order = customer.order(Rules.basket(Rules.withCoupon(rules.coupon("'amountOff':999")), item, 2));

        assertThat(order.expect(201).text("/status")).isEqualTo("PAID");
        assertThat(item.stock()).isEqualTo(new Item.Stock(3, 0, 2));
    }
}
