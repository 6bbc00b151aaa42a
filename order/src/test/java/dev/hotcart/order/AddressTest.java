package dev.hotcart.order;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class AddressTest {
    private final TestShop shop = TestShop.shared();
    private final Client ada = shop.newCustomer();
    private final Item mug = shop.newItem(1000, 50);
    private final List<String> rules = new ArrayList<>();

    @AfterEach
    void deleteTheRules() {
        rules.forEach(path -> shop.admin().delete(path).expect(204));
    }

    @Test
    void aCorrectionShowsInTheHistoryAndIsPublishedOnce() {
        String id = orderTo("DE", "");
        move(ada, "/orders/" + id, "2 New Street", "Germany").expect(200);
        ada.pay(id).expect(200);
        move(shop.newCustomer(), "/orders/" + id, "3 Far Street", "DE").expect(404);

        move(shop.admin(), "/admin/orders/" + id, "4 Last Street", "DE").expect(200);
        move(shop.admin(), "/admin/orders/" + id, "4 Last Street", "DE").expect(200);

        Answer order = ada.on(1).get("/orders/" + id);
        assertThat(order.text("/shipTo/street")).isEqualTo("4 Last Street");
        assertThat(order.texts("/history", "status"))
                .containsExactly("PENDING_PAYMENT", "PENDING_PAYMENT", "PAID", "PAID");
        assertThat(order.texts("/history", "addressChanged")).containsExactly("", "true", "", "true");
        assertThat(order.text("/history/3/by")).isEqualTo(shop.admin().id());
        await().untilAsserted(() -> assertThat(shop.backends().topic("order").payloads().stream()
                        .filter(event -> event.contains(id) && event.contains("order.address-changed"))
                        .distinct())
                .hasSize(2)
                .noneMatch(event -> event.contains("Street")));
    }

    @Test
    void anotherCountryMustCostTheSameAndOnceInvoicedOweTheSameTax() {
        rule("tax-rates", "{'name':'VAT','country':'NL','percent':21,'included':false}");
        rule("tax-rates", "{'name':'VAT','country':'BE','percent':21,'included':false}");
        rule("shipping-methods", "{'name':'Parcel','price':490,'countries':['NL','BE','CH']}");
        String code = "MOVE" + mug.productId();
        shop.admin()
                .post("/admin/coupons", json("{'code':'%s','percentOff':10,'maxUses':1}", code))
                .expect(201);
        String id = orderTo("NL", ",'coupon':'" + code + "'");
        mug.reprice(5000).expect(200);

        move(ada, "/orders/" + id, "1 Hill", "CH").expectProblem(409, "total-would-change");
        move(ada, "/orders/" + id, "1 Hill", "JP").expectProblem(422, "not-shippable");
        assertThat(move(ada, "/orders/" + id, "1 Dijk", "BE").expect(200).number("/total"))
                .isEqualTo(1682);
        ada.pay(id).expect(200);
        move(ada, "/orders/" + id, "1 Dijk", "NL").expectProblem(409, "total-would-change");
    }

    @Test
    void aParcelGoesToTheAddressThatItsOrderKeeps() {
        for (int round = 0; round < 15; round++) {
            String id = ada.pay(orderTo("DE", "")).id();

            List<Answer> race = atOnce(
                    2,
                    i -> i == 0
                            ? shop.admin().post("/admin/orders/" + id + "/ship")
                            : move(ada.on(1), "/orders/" + id, "2 New Street", "DE"));

            assertThat(race.get(1).outcome()).isIn("200", "409 wrong-status");
            assertThat(race.get(0).expect(200).text("/shipTo/street"))
                    .isEqualTo(race.get(1).status() == 200 ? "2 New Street" : "1 Old Street")
                    .isEqualTo(ada.get("/orders/" + id).text("/shipTo/street"));
        }
    }

    private String orderTo(String country, String more) {
        return ada.order(json(
                        "{'lines':[{'sku':'%s','quantity':1}],'shipTo':{'name':'Ada','street':'1 Old Street','city':'Town','country':'%s'}%s}",
                        mug.sku(), country, more))
                .expect(201)
                .id();
    }

    private static Answer move(Client who, String order, String street, String country) {
        return who.put(
                order + "/address", json("{'name':'Ada','street':'%s','city':'Town','country':'%s'}", street, country));
    }

    private void rule(String kind, String body) {
        rules.add("/admin/" + kind + "/"
                + shop.admin().post("/admin/" + kind, json(body)).expect(201).id());
    }
}
