package dev.hotcart.order.rules;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class SampleRuleTest {
    private final TestShop shop = TestShop.shared();

    @Test
    void aRuleInOneFileIsAppliedByCheckout() {
        var sample = new Item("SAMPLE-" + UUID.randomUUID(), "", shop.admin());
        shop.admin()
                .post("/admin/products", json("{'name':'Sample','variants':[{'sku':'%s','price':100}]}", sample.sku()))
                .expect(201);
        sample.restock(3).expect(201);
        Client customer = shop.newCustomer();

        customer.order(sample, 2).expectProblem(409, "limit-reached");
        customer.order(sample, 1).expect(201);

        assertThat(sample.stock()).isEqualTo(new Item.Stock(2, 1, 0));
    }
}
