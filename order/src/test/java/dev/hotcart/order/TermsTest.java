package dev.hotcart.order;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TermsTest {
    private final TestShop shop = TestShop.shared();
    private final Item mug = shop.newItem(100, 9);
    private final Client ada = shop.newCustomer();

    @AfterEach
    void deleteTheTerms() {
        shop.admin().delete("/admin/pages/terms").expect(204);
        await().until(() -> ada.on(1).order(mug, 1).status() == 201);
    }

    @Test
    void anOrderNeedsTheCurrentTermsAndKeepsThoseThatItAccepted() {
        long first = write("Pay soon");
        ada.order(mug, 1).expectProblem(422, "terms-not-accepted");
        String order = order(ada.withKey("first"), first).expect(201).id();

        long second = write("Pay at once");

        assertThat(order(ada, first).expectProblem(422, "terms-not-accepted").number("/termsVersion"))
                .isEqualTo(second);
        order(ada.on(1), second).expect(201);
        assertThat(order(ada.withKey("first"), first).expect(201).id()).isEqualTo(order);
        assertThat(ada.get("/orders/" + order).number("/termsVersion")).isEqualTo(first);
        assertThat(ada.get("/pages/terms?version=" + first).text("/html")).contains("Pay soon");
    }

    private long write(String text) {
        return shop.admin()
                .put("/admin/pages/terms", json("{'title':'Terms','html':'%s'}", text))
                .expect(200)
                .number("/version");
    }

    private Answer order(Client buyer, long termsVersion) {
        return buyer.order(json("{'lines':[{'sku':'%s','quantity':1}],'termsVersion':%d}", mug.sku(), termsVersion));
    }
}
