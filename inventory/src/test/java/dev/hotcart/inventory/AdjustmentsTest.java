package dev.hotcart.inventory;

import static dev.hotcart.testkit.Crowd.atOnce;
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
import org.junit.jupiter.api.Test;

class AdjustmentsTest {

    private final TestShop shop = TestShop.shared();
    private final Item item = shop.newItem(100);

    @Test
    void aNewSkuHasNoStockAndAnUnknownOneIsNotFound() {
        assertThat(shop.visitor().get("/stock?sku=" + item.sku()).expect(200).number("/available"))
                .isZero();
        shop.visitor().get("/stock?sku=nothing").expectProblem(404, "unknown-sku");
        shop.visitor().get("/stock").expectInvalid("sku");
        new Item("nothing", "", shop.admin()).restock(1).expectProblem(422, "unknown-sku");
    }

    @Test
    void aDoubleClickAdjustsOnce() {
        Client admin = shop.admin().withNewKey();

        List<Answer> answers = atOnce(
                10, i -> admin.on(i).post("/admin/stock/adjustments", delta(5)).expect(201));

        assertThat(answers)
                .extracting(Answer::id)
                .containsOnly(answers.getFirst().id());
        assertThat(answers)
                .filteredOn(answer -> answer.header("Idempotent-Replayed").equals("true"))
                .hasSize(9);
        admin.post("/admin/stock/adjustments", delta(6)).expectProblem(422, "idempotency-key-reused");
        assertThat(item.stock().available()).isEqualTo(5);
        await().until(() ->
                shop.backends().topic("inventory").typesOf(item.sku()).equals(List.of("inventory.stock-adjusted")));
    }

    @Test
    void stockCannotBeWrittenOffBelowZero() {
        item.restock(5).expect(201);

        assertThat(tally(atOnce(8, _ -> item.restock(-1)))).isEqualTo(Map.of("201", 5, "409 insufficient-stock", 3));
        item.restock(0).expectInvalid("delta");
    }

    private String delta(int units) {
        return json("{'sku':'%s','delta':%d,'reason':'Delivery'}", item.sku(), units);
    }
}
