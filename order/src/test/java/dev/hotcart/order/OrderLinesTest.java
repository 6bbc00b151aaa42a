package dev.hotcart.order;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.Json;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class OrderLinesTest {

    private final TestShop shop = TestShop.shared();
    private final Client customer = shop.newCustomer();
    private final Item item = shop.newItem(1000, 5);

    @Test
    void aLineKeepsTheOptionsThatItWasOrderedWith() {
        describeAs("{'colour':'teal 🦆','size':'XL'}");
        Answer placed = customer.order(item, 1).expect(201);

        describeAs("{'colour':'red'}");
        shop.admin().delete("/admin" + item.path()).expect(204);
        customer.pay(placed.id()).expect(200);

        assertThat(placed.at("/lines/0/options")).isEqualTo(Json.parse(json("{'colour':'teal 🦆','size':'XL'}")));
        assertThat(customer.get("/orders/" + placed.id()).at("/lines")).isEqualTo(placed.at("/lines"));
    }

    @Test
    void aLineStoredWithoutOptionsHasNone() {
        describeAs("{'size':'XL'}");
        String id = customer.order(item, 1).expect(201).id();

        shop.backends()
                .sql()
                .sql("UPDATE order_line SET options = NULL WHERE order_id = ?")
                .param(id)
                .update();

        assertThat(customer.get("/orders/" + id).at("/lines/0/options")).isEqualTo(Json.parse("{}"));
    }

    @Test
    void aLineCostsTheLowerOfTheSalesPriceAndTheRegularOne() {
        Instant now = shop.clock().instant();
        item.scheduleSale(5000, now, now.plus(Duration.ofHours(1)), "").expect(201);
        assertThat(customer.order(item, 1).expect(201).number("/total")).isEqualTo(1000);

        item.reprice(6000).expect(200);

        assertThat(customer.order(item, 1).expect(201).number("/total")).isEqualTo(5000);
    }

    private void describeAs(String options) {
        shop.admin()
                .put(
                        "/admin" + item.path(),
                        json(
                                "{'name':'Coat','variants':[{'sku':'%s','price':1000,'options':%s}]}",
                                item.sku(), options))
                .expect(200);
    }
}
