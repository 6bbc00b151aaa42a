package dev.hotcart.catalog;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.tally;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SaleSchedulingTest {

    private final TestShop shop = TestShop.shared();
    private final Item item = shop.newItem(100);
    private final Instant start = shop.clock().instant().plusSeconds(8);
    private final Instant end = start.plusSeconds(4);

    @Test
    void detailsAndTheirETagChangeAtTheSalesEdgesWithNoEdit() {
        item.scheduleSale(60, start, end, ",'limitPerCustomer':2,'holdBack':true")
                .expect(201);

        Answer before = shop.visitor().get(item.path());
        shop.clock().advanceTo(start);
        Answer during = shop.visitor().get(item.path());
        shop.clock().advanceTo(end);
        Answer after = shop.visitor().get(item.path());

        assertThat(List.of(before, during, after))
                .extracting(
                        read -> read.number("/variants/0/price"),
                        read -> read.text("/variants/0/sale/limitPerCustomer"),
                        read -> read.text("/variants/0/heldUntil"))
                .containsExactly(tuple(100L, "2", start.toString()), tuple(60L, "2", ""), tuple(100L, "", ""));
        assertThat(List.of(before, during, after))
                .extracting(read -> read.header("ETag"))
                .doesNotHaveDuplicates();
    }

    @Test
    void ofSimultaneousOverlappingSalesOneGetsIn() {
        List<Answer> answers = atOnce(
                6,
                i -> new Item(item.sku(), item.productId(), shop.admin().on(i))
                        .scheduleSale(60, start.plusMillis(i), end, ""));

        assertThat(tally(answers)).isEqualTo(Map.of("201", 1, "409 sale-overlaps", 5));
        item.scheduleSale(50, end, end.plusSeconds(1), "").expect(201);
    }

    @Test
    void aSaleCanBeCalledOff() {
        String id = item.scheduleSale(60, shop.clock().instant(), end, "")
                .expect(201)
                .id();
        assertThat(shop.admin().get("/admin/sales").text("/items/0/id")).isEqualTo(id);

        shop.admin().delete("/admin/sales/" + id).expect(204);

        assertThat(shop.visitor().get(item.path()).number("/variants/0/price")).isEqualTo(100);
    }

    @Test
    void aSaleNeedsASensibleWindow() {
        item.scheduleSale(60, end, start, "").expectInvalid("endsAt");
        item.scheduleSale(60, start, end, ",'limitPerCustomer':0").expectInvalid("limitPerCustomer");
        shop.admin()
                .post("/admin/sales", json("{'sku':'a','price':1,'startsAt':1700000000}"))
                .expectInvalid("startsAt");
        shop.admin()
                .post("/admin/sales", json("{'sku':'a','price':1,'endsAt':'2030-01-01 12:00'}"))
                .expectInvalid("endsAt");
    }
}
