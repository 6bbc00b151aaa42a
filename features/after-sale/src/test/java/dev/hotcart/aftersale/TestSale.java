package dev.hotcart.aftersale;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.util.UUID;

/** A customer, two products, and what happens to their orders. */
record TestSale(TestShop shop, Client ada, Item mug, Item book) {
    TestSale(TestShop shop) {
        this(
                shop,
                shop.signUp(UUID.randomUUID() + "@example.com", "Ada"),
                shop.newItem(1999, 500),
                shop.newItem(700, 500));
    }

    /** Three mugs and a book. */
    String paidOrder(String country) {
        String id = ada.order(json(
                        "{'lines':[{'sku':'%s','quantity':3},{'sku':'%s','quantity':1}],'shipTo':{'name':'<b>Ada</b>','street':'1 Quince Lane','city':'Town','country':'%s'}}",
                        mug.sku(), book.sku(), country))
                .expect(201)
                .id();
        return ada.pay(id).expect(200).id();
    }

    String shippedOrder(String country) {
        return shop.admin()
                .post("/admin/orders/" + paidOrder(country) + "/ship")
                .expect(200)
                .id();
    }

    Answer refund(String order, String body) {
        return shop.admin()
                .withNewKey()
                .post("/admin/orders/" + order + "/refunds", json(body))
                .expect(201);
    }

    String mugs(int quantity) {
        return "'lines':[{'sku':'" + mug.sku() + "','quantity':" + quantity + "}]";
    }

    void assertAudited() {
        assertThat(shop.admin().get("/admin/audit").at("/violations")).isEmpty();
    }
}
