package dev.hotcart.order;

import static dev.hotcart.testkit.Crowd.inTurns;
import static dev.hotcart.testkit.Json.json;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LargeOrdersTest {

    private static final int LINES = 700;

    private final TestShop shop = TestShop.shared();
    private final Client customer = shop.newCustomer();
    private final List<String> skus = stockedSkus();

    @Test
    void aPageEndsBeforeItPassesTwoThousandLinesAndTheNextGoesOnFromThere() {
        List<String> ids = inTurns(3, 1, _ -> orderAll());

        Answer first = customer.get("/orders?limit=100").expect(200);
        Answer second = customer.get("/orders?limit=100&cursor=" + first.text("/nextCursor"))
                .expect(200);

        assertThat(first.texts("/items", "id")).containsExactly(ids.get(2), ids.get(1));
        assertThat(first.texts("/items/1/lines", "sku")).isEqualTo(skus);
        assertThat(second.texts("/items", "id")).containsExactly(ids.get(0));
        assertThat(second.at("/nextCursor").isNull()).isTrue();
    }

    @Test
    void largeOrdersArePaidCancelledAndClosedLikeAnyOther() {
        Item last = new Item(skus.getLast(), "", shop.admin());
        List<String> ids = inTurns(3, 1, _ -> orderAll());

        assertThat(customer.pay(ids.get(0)).expect(200).text("/status")).isEqualTo("PAID");
        assertThat(customer.cancel(ids.get(1)).expect(200).at("/lines")).hasSize(LINES);
        assertThat(last.stock()).isEqualTo(new Item.Stock(1, 1, 1));
        shop.clock().advance(Duration.ofMinutes(15));

        await().until(() -> last.stock().equals(new Item.Stock(2, 0, 1)));
        assertThat(customer.statusOf(ids.get(2))).isEqualTo("CLOSED");
    }

    private String orderAll() {
        String lines =
                skus.stream().map(sku -> json("{'sku':'%s','quantity':1}", sku)).collect(joining(","));
        return customer.order(json("{'lines':[%s]}", lines)).expect(201).id();
    }

    private List<String> stockedSkus() {
        String prefix = UUID.randomUUID() + "-";
        List<String> all = IntStream.range(0, LINES).mapToObj(i -> prefix + i).toList();
        all.stream().gather(Gatherers.windowFixed(100)).forEach(some -> {
            String variants = some.stream()
                    .map(sku -> json("{'sku':'%s','price':1}", sku))
                    .collect(joining(","));
            shop.admin()
                    .post("/admin/products", json("{'name':'Many','variants':[%s]}", variants))
                    .expect(201);
        });
        shop.backends()
                .sql()
                .sql(
                        "INSERT INTO stock (sku, received, available, version) SELECT sku, 3, 3, 1 FROM variant WHERE sku LIKE ?")
                .param(prefix + "%")
                .update();
        return all;
    }
}
