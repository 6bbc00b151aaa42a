package dev.hotcart.order;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.inTurns;
import static dev.hotcart.testkit.Crowd.tally;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Fault;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CouponLimitsTest {

    private final TestShop shop = TestShop.shared();
    private final Client customer = shop.newCustomer();
    private final Rules rules = new Rules(shop.admin());
    private final Item item = shop.newItem(100, 100);

    @Test
    void threeHundredBuyersOfDifferentSkusGetExactlyAHundredUsesWhileRedisIsEmptied() {
        String code = rules.coupon("'percentOff':10,'maxUses':100");
        List<Client> buyers = shop.newCustomers(300);
        List<Item> items = inTurns(300, 8, _ -> shop.newItem(100, 1));

        List<Answer> answers = inTurns(300, 60, i -> {
            if (i % 40 == 20) {
                shop.backends().flushRedis();
            }
            return order(buyers.get(i), items.get(i), code);
        });

        assertThat(tally(answers)).isEqualTo(Map.of("201", 100, "409 coupon-used-up", 200));
        assertThat(shop.backends()
                        .sql()
                        .sql("SELECT COUNT(*) FROM orders WHERE coupon = ? AND total = 90")
                        .param(code)
                        .query(Long.class)
                        .single())
                .isEqualTo(100)
                .isEqualTo(rules.usesOf(code));
    }

    @ParameterizedTest
    @ValueSource(strings = {"'maxUses':1", "'maxUsesPerCustomer':1"})
    void ofTwoCheckoutsAtOnceOnTwoInstancesOneGetsTheLastUse(String limit) {
        List<Item> items = List.of(item, shop.newItem(100, 100));
        for (int round = 0; round < 10; round++) {
            String code = rules.coupon("'amountOff':5," + limit);

            assertThat(tally(atOnce(2, i -> order(customer.on(i), items.get(i), code))))
                    .isEqualTo(Map.of("201", 1, "409 coupon-used-up", 1));
        }
    }

    @Test
    void cancellingOrClosingGivesTheUseBackAndARefundDoesNot() {
        String code = rules.coupon("'amountOff':5,'maxUses':1,'maxUsesPerCustomer':1");

        customer.cancel(order(customer, item, code).expect(201).id()).expect(200);
        String abandoned = order(customer, item, code).expect(201).id();
        shop.clock().advance(Duration.ofMinutes(15));
        await().until(() -> customer.statusOf(abandoned).equals("CLOSED"));
        String paid = customer.pay(order(customer, item, code).expect(201).id())
                .expect(200)
                .id();
        shop.admin()
                .post("/admin/orders/" + paid + "/refund", json("{'restock':true}"))
                .expect(200);

        order(customer, item, code).expectProblem(409, "coupon-used-up");
    }

    @Test
    void aLockedCouponFailsOnlyTheOrdersThatNameIt() {
        String code = rules.coupon("'amountOff':5");
        Fault lock = shop.backends().holding("SELECT 1 FROM coupon WHERE code_key = UPPER('" + code + "') FOR UPDATE");

        shop.during(
                lock,
                () -> assertThat(tally(atOnce(10, i -> order(customer, item, i < 2 ? code : ""))))
                        .isEqualTo(Map.of("503 unavailable", 2, "201", 8)));
    }

    @Test
    void guessesThroughQuotesAndOrdersShareOneLimit() {
        String code = rules.coupon("'amountOff':5");
        inTurns(
                20,
                1,
                i -> customer.post("/quotes", Rules.basket(Rules.withCoupon("guess" + i), item, 1))
                        .expect(422));

        order(customer, item, code).expectProblem(429, "rate-limited");
        customer.order(item, 1).expect(201);
    }

    private static Answer order(Client buyer, Item wanted, String code) {
        return buyer.order(Rules.basket(Rules.withCoupon(code), wanted, 1));
    }
}
