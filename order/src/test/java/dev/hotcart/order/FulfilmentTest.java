package dev.hotcart.order;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.inTurns;
import static dev.hotcart.testkit.Crowd.tally;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.Item.Stock;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FulfilmentTest {

    private final TestShop shop = TestShop.shared();
    private final Client admin = shop.admin();
    private final Client customer = shop.newCustomer();
    private final Item item = shop.newItem(100, 100);

    @Test
    void anOrderShowsItsHistoryAndPublishesEachStepInOrder() {
        String id = paidOrder();

        String number = ship(id, 1).expect(200).text("/shipmentNumber");
        assertThat(ship(id, 0).expect(200).text("/shipmentNumber"))
                .isEqualTo(number)
                .matches(shop.clock().instant().toString().substring(0, 10).replace("-", "") + "-\\d{6}");
        refund(id, false, 0).expect(200);

        assertThat(customer.get("/orders/" + id).texts("/history", "status"))
                .containsExactly("PENDING_PAYMENT", "PAID", "SHIPPED", "REFUNDED");
        await().untilAsserted(() -> assertThat(shop.backends().topic("order").events().stream()
                        .filter(event -> event.get("key").asString().equals(id))
                        .distinct())
                .extracting(
                        event -> event.get("version") + " " + event.get("type").asString())
                .containsExactly("1 order.placed", "2 order.paid", "3 order.shipped", "4 order.refunded"));
    }

    @ParameterizedTest
    @CsvSource({"true, 100, 0", "false, 99, 1"})
    void aRepeatedRefundMovesStockAndMoneyOnce(boolean restock, long available, long sold) {
        String id = paidOrder();

        assertThat(tally(atOnce(6, i -> refund(id, restock, i)))).isEqualTo(Map.of("200", 6));
        refund(id, !restock, 0).expect(200);

        assertThat(item.stock()).isEqualTo(new Stock(available, 0, sold));
        assertThat(Provider.refundsOf(admin, id)).containsExactly("DUE ORDER_REFUNDED 100");
        ship(id, 0).expectProblem(409, "wrong-status");
    }

    @Test
    void anUnpaidOrderIsNeitherShippedNorRefunded() {
        String id = customer.order(item, 1).expect(201).id();

        ship(id, 0).expectProblem(409, "wrong-status");
        refund(id, true, 0).expectProblem(409, "wrong-status");
        ship("1", 0).expectProblem(404, "not-found");
    }

    @Test
    void noShipmentNumberRepeatsWhateverRedisForgets() {
        List<String> ids = inTurns(30, 10, _ -> paidOrder());

        List<String> numbers = inTurns(ids.size(), 6, i -> {
            if (i % 10 == 5) {
                shop.backends().flushRedis();
            }
            return ship(ids.get(i), i).expect(200).text("/shipmentNumber");
        });

        assertThat(numbers).doesNotHaveDuplicates();
    }

    @Test
    void withRedisDownTheNumberComesFromMysqlAndTheCounterCatchesUp() {
        List<String> ids = inTurns(10, 10, _ -> paidOrder());
        List<String> numbers =
                new ArrayList<>(List.of(ship(ids.getFirst(), 0).expect(200).text("/shipmentNumber")));

        shop.during(
                shop.backends().redisLink().down(),
                () -> numbers.addAll(atOnce(
                        8, i -> ship(ids.get(i + 1), i).expect(200).text("/shipmentNumber"))));
        numbers.add(ship(ids.getLast(), 0).expect(200).text("/shipmentNumber"));

        assertThat(numbers).doesNotHaveDuplicates();
        assertThat(numbers.getLast()).isEqualTo(Collections.max(numbers));
    }

    @Test
    void numbersStartAgainEachDay() {
        shop.clock().advance(Duration.ofDays(1));

        assertThat(ship(paidOrder(), 0).text("/shipmentNumber")).endsWith("-000001");
    }

    @Test
    void anAdminFiltersOrders() {
        String paid = paidOrder();
        shop.clock().advance(Duration.ofSeconds(1));
        Answer unpaid = customer.order(item, 1).expect(201);
        Function<String, List<String>> list = filter -> admin.get("/admin/orders?customerId=" + customer.id() + filter)
                .expect(200)
                .texts("/items", "id");

        assertThat(list.apply("")).containsExactly(unpaid.id(), paid);
        assertThat(list.apply("&status=PAID")).containsExactly(paid);
        assertThat(list.apply("&from=" + unpaid.text("/createdAt"))).containsExactly(unpaid.id());
        assertThat(list.apply("&to=" + unpaid.text("/createdAt"))).containsExactly(paid);
        admin.get("/admin/orders?status=LOST&from=yesterday&to=%2B100000-01-01T00:00:00Z")
                .expectInvalid("status", "from", "to");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"status=REFUNDED&to=2026-01-01T00:00:00Z", "from=9000-01-01T00:00:00Z", "to=1970-01-01T00:00:00Z"
            })
    void aFilterThatMatchesNothingReadsNoOrders(String filter) {
        paidOrder();
        long before = rowsExaminedBySearches();

        assertThat(admin.get("/admin/orders?" + filter).expect(200).at("/items"))
                .isEmpty();

        assertThat(rowsExaminedBySearches()).isEqualTo(before);
    }

    private long rowsExaminedBySearches() {
        return shop.backends().sql().sql("""
                SELECT COALESCE(SUM(sum_rows_examined), 0) FROM performance_schema.events_statements_summary_by_digest
                WHERE schema_name = DATABASE() AND digest_text LIKE '%FROM `orders` `o` FORCE%'""").query(Long.class).single();
    }

    private String paidOrder() {
        return customer.pay(customer.order(item, 1).expect(201).id())
                .expect(200)
                .id();
    }

    private Answer ship(String id, int instance) {
        return admin.on(instance).post("/admin/orders/" + id + "/ship");
    }

    private Answer refund(String id, boolean restock, int instance) {
        return admin.on(instance).post("/admin/orders/" + id + "/refund", json("{'restock':%b}", restock));
    }
}
