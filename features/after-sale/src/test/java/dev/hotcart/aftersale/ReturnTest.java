package dev.hotcart.aftersale;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.tally;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReturnTest {
    private final TestShop shop = TestShop.shared();
    private final TestSale sale = new TestSale(shop);
    private final String order = sale.shippedOrder("US");

    @Test
    void receivingRefundsAndRestocksOnce() {
        String id = ask(sale.ada().withKey("one"), 2).expect(201).id();
        assertThat(ask(sale.ada().withKey("one"), 2).id()).isEqualTo(id);
        ask(sale.ada().withKey("one"), 1).expectProblem(422, "idempotency-key-reused");

        List<Answer> clicks = atOnce(
                4,
                i -> decide(shop.admin().on(i), id, "receive", "{'restock':true}")
                        .expect(200));

        assertThat(clicks.stream().map(click -> click.text("/refundId")).distinct())
                .hasSize(1);
        assertThat(sale.ada().get("/orders/" + order).number("/refunded")).isEqualTo(3998);
        assertThat(sale.mug().stock()).isEqualTo(new Item.Stock(499, 0, 1));
        assertThat(sale.ada().get("/orders/" + order + "/returns").texts("/returnable", "quantity"))
                .containsExactly("1", "1");
        decide(shop.admin(), id, "decline", "{'reason':'No'}").expectProblem(409, "already-decided");
        sale.assertAudited();
    }

    @Test
    void aUnitIsInOneReturnAtATimeAndADeclineFreesIt() {
        List<Answer> asked = atOnce(5, i -> ask(sale.ada().on(i).withNewKey(), 2));
        assertThat(tally(asked)).isEqualTo(Map.of("201", 1, "409 not-returnable", 4));

        decide(
                        shop.admin(),
                        asked.stream()
                                .filter(one -> one.status() == 201)
                                .findFirst()
                                .orElseThrow()
                                .id(),
                        "decline",
                        "{'reason':'Worn'}")
                .expect(200);

        assertThat(sale.ada().get("/orders/" + order + "/returns").text("/items/0/declineReason"))
                .isEqualTo("Worn");
        ask(sale.ada().withNewKey(), 3).expect(201);
    }

    @Test
    void unitsThatSupportHasRefundedSinceAreNotRefundedAgain() {
        String id = ask(sale.ada().withNewKey(), 3).id();
        sale.refund(order, "{" + sale.mugs(1) + ",'restock':true}");

        decide(shop.admin(), id, "receive", "{'restock':true}").expectProblem(409, "more-than-paid");

        assertThat(shop.admin().get("/admin/returns/" + id).text("/status")).isEqualTo("REQUESTED");
        assertThat(sale.mug().stock().sold()).isEqualTo(2);
    }

    @Test
    void onlyItsCustomerAsksAndOnlyBetweenShippingAndTheLastDay() {
        ask(shop.newCustomer().withNewKey(), 1).expect(404);
        sale.ada()
                .withNewKey()
                .post("/orders/" + sale.paidOrder("US") + "/returns", json("{%s,'reason':'Late'}", sale.mugs(1)))
                .expectProblem(409, "not-returnable");

        shop.backends()
                .sql()
                .sql("UPDATE orders SET shipped_at = shipped_at - INTERVAL 30 DAY WHERE id = ?")
                .param(order)
                .update();

        assertThat(ask(sale.ada().withNewKey(), 1)
                        .expectProblem(409, "not-returnable")
                        .text("/detail"))
                .contains("30 days");
    }

    @Test
    void erasureTakesTheReason() {
        String id = ask(sale.ada().withNewKey(), 1).id();

        sale.ada().delete("/me").expect(204);

        assertThat(decide(shop.admin(), id, "receive", "{'restock':false}")
                        .expect(200)
                        .text("/reason"))
                .isEmpty();
        assertThat(sale.mug().stock().sold()).isEqualTo(3);
    }

    private Answer ask(Client who, int mugs) {
        return who.post("/orders/" + order + "/returns", json("{%s,'reason':'Too small'}", sale.mugs(mugs)));
    }

    private static Answer decide(Client who, String id, String verb, String body) {
        return who.post("/admin/returns/" + id + "/" + verb, json(body));
    }
}
