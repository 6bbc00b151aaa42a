package dev.hotcart.order;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.inTurns;
import static dev.hotcart.testkit.Crowd.tally;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.common.Money;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.Item.Stock;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class PlacementTest {

    private final TestShop shop = TestShop.shared();
    private final Client customer = shop.newCustomer();

    @Test
    void anOrderIsInMysqlWhenItIsAnswered() {
        Item item = shop.newItem(250, 10);

        Answer order = customer.order(json(
                        "{'lines':[{'sku':'%s','quantity':3}],'shipTo':{'name':'李雷 🎉','street':'1 Road','city':'上海','country':'CN'}}",
                        item.sku()))
                .expect(201);

        assertThat(shop.backends()
                        .sql()
                        .sql("SELECT total FROM orders WHERE id = ?")
                        .param(order.id())
                        .query(Long.class)
                        .single())
                .isEqualTo(750);
        assertThat(Duration.between(Instant.parse(order.text("/createdAt")), Instant.parse(order.text("/expiresAt"))))
                .hasMinutes(15);
        assertThat(order.text("/shipTo/name")).isEqualTo("李雷 🎉");
        assertThat(customer.on(1).get("/orders/" + order.id()).at("")).isEqualTo(order.at(""));
        assertThat(item.stock()).isEqualTo(new Stock(7, 3, 0));
    }

    @Test
    void twoCheckoutsNeverTakeTheLastUnit() {
        Item item = shop.newItem(100, 10);
        List<Client> buyers = shop.newCustomers(200);

        assertThat(tally(atOnce(200, i -> buyers.get(i).order(item, 1))))
                .isEqualTo(Map.of("201", 10, "409 sold-out", 190));
        assertThat(item.stock()).isEqualTo(new Stock(0, 10, 0));
    }

    @Test
    void aThousandUnitsAndAThousandBuyersMakeAThousandOrders() {
        Item item = shop.newItem(100, 1_000);
        List<Client> buyers = shop.newCustomers(1_000);

        assertThat(tally(inTurns(1_000, 100, i -> buyers.get(i).order(item, 1))))
                .isEqualTo(Map.of("201", 1_000));
        assertThat(item.stock()).isEqualTo(new Stock(0, 1_000, 0));
    }

    @Test
    void returnedOrAddedStockCanBeBoughtAtOnce() {
        Item item = shop.newItem(100, 1);
        String first = customer.order(item, 1).expect(201).id();
        customer.on(1).order(item, 1).expectProblem(409, "sold-out");

        customer.cancel(first).expect(200);
        customer.on(1).order(item, 1).expect(201);
        customer.on(1).order(item, 1).expectProblem(409, "sold-out");

        item.restock(1).expect(201);
        customer.on(1).order(item, 1).expect(201);
    }

    @Test
    void anOrderGetsAllItsLinesOrNone() {
        Item plenty = shop.newItem(100, 5);
        Item scarce = shop.newItem(100, 1);

        Answer refusal = customer.order(lines(plenty.sku(), 1, scarce.sku(), 2)).expectProblem(409, "sold-out");

        assertThat(refusal.at("/skus").valueStream().map(JsonNode::asString)).containsExactly(scarce.sku());
        customer.order(lines(plenty.sku(), 1, "nothing", 1)).expectProblem(422, "unknown-sku");
        customer.order(plenty, 5).expect(201);
    }

    @Test
    void ordersThatNameSkusInOppositeOrdersDoNotDeadlock() {
        Item one = shop.newItem(100, 60);
        Item other = shop.newItem(100, 60);

        List<Answer> answers = atOnce(
                60,
                i -> customer.on(i)
                        .order(i % 4 < 2 ? lines(one.sku(), 1, other.sku(), 1) : lines(other.sku(), 1, one.sku(), 1)));

        assertThat(tally(answers)).isEqualTo(Map.of("201", 60));
    }

    @Test
    void oneSkuOnTwoLinesIsCountedOnce() {
        Item item = shop.newItem(100, 1);
        customer.order(lines(item.sku(), 1, item.sku(), 1)).expectProblem(409, "sold-out");

        item.restock(1).expect(201);
        assertThat(customer.order(lines(item.sku(), 1, item.sku(), 1))
                        .expect(201)
                        .texts("/lines", "quantity"))
                .containsExactly("2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-5", "0", "1.5", "null", "2147483648", "1000001", "'1'", "true"})
    void aBadQuantityMovesNoStock(String quantity) {
        Item item = shop.newItem(100, 5);

        customer.order(json("{'lines':[{'sku':'%s','quantity':%s}]}", item.sku(), quantity))
                .expectInvalid("lines[0].quantity");

        assertThat(item.stock()).isEqualTo(new Stock(5, 0, 0));
    }

    @Test
    void anOrderHasBetweenOneAndTwoThousandLines() {
        Item item = shop.newItem(1, 2_000);
        IntFunction<String> order = count -> json(
                "{'lines':[%s]}",
                String.join(",", Collections.nCopies(count, json("{'sku':'%s','quantity':1}", item.sku()))));

        customer.order(order.apply(0)).expectInvalid("lines");
        customer.order(order.apply(2_001)).expectInvalid("lines");
        customer.order(order.apply(2_000)).expect(201);
    }

    @Test
    void anOrderIsPricedFromMysqlAndExpectedTotalGuardsTheBuyer() {
        Item item = shop.newItem(100, 5);
        customer.get(item.path()).expect(200);
        shop.backends()
                .sql()
                .sql("UPDATE variant SET price = 120 WHERE sku = ?")
                .param(item.sku())
                .update();
        LongFunction<Answer> expecting = total ->
                customer.order(json("{'lines':[{'sku':'%s','quantity':2}],'expectedTotal':%d}", item.sku(), total));

        assertThat(expecting.apply(200).expectProblem(409, "price-changed").number("/total"))
                .isEqualTo(240);
        expecting.apply(240).expect(201);
    }

    @Test
    void aTotalPastTheLargestAmountIsRefused() {
        Item item = shop.newItem(Money.MAX_AMOUNT, 5_000);

        customer.order(item, 4_096).expectProblem(422, "total-too-large");
        assertThat(customer.order(item, 1).expect(201).number("/total")).isEqualTo(Money.MAX_AMOUNT);
    }

    @Test
    void anArchivedProductCannotBeOrdered() {
        Item item = shop.newItem(100, 5);
        shop.admin().delete("/admin" + item.path()).expect(204);

        customer.order(item, 1).expectProblem(422, "unknown-sku");
    }

    @Test
    void aFreeOrderIsPaidAtOnce() {
        Item item = shop.newItem(0, 5);

        Answer order = customer.order(item, 2).expect(201);

        assertThat(order.text("/status")).isEqualTo("PAID");
        assertThat(customer.pay(order.id()).at("")).isEqualTo(order.at(""));
        assertThat(item.stock()).isEqualTo(new Stock(3, 0, 2));
        await().until(() ->
                shop.backends().topic("order").typesOf(order.id()).equals(List.of("order.placed", "order.paid")));
    }

    @Test
    void anotherCustomersOrderIsUnknownOnEveryRoute() {
        String id = customer.order(shop.newItem(100, 1), 1).expect(201).id();
        Client stranger = shop.newCustomer();

        Stream.of(stranger.get("/orders/" + id), stranger.cancel(id), stranger.pay(id))
                .forEach(answer -> answer.expectProblem(404, "not-found"));
        assertThat(stranger.get("/orders").texts("/items", "id")).isEmpty();
        assertThat(customer.get("/orders?status=PENDING_PAYMENT").texts("/items", "id"))
                .containsExactly(id);
    }

    private static String lines(String firstSku, int firstQuantity, String secondSku, int secondQuantity) {
        return json(
                "{'lines':[{'sku':'%s','quantity':%d},{'sku':'%s','quantity':%d}]}",
                firstSku, firstQuantity, secondSku, secondQuantity);
    }
}
