package dev.hotcart.analytics.bestseller;

import static dev.hotcart.testkit.Json.json;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.analytics.AnalyticsShop;
import dev.hotcart.analytics.calendar.Period;
import dev.hotcart.outbox.Outbox;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Crowd;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BestSellersTest {

    private final TestShop shop = AnalyticsShop.get();

    @Test
    void aRefundOfPartsTakesOffOnlyItsUnitsAndTheLastTakesOffTheRest() {
        AnalyticsShop.startNextDay();
        Item item = shop.newItem(100, 10);
        Client customer = shop.newCustomer();
        List<String> orders = Crowd.inTurns(
                2,
                1,
                _ -> customer.pay(customer.order(item, 5).id()).expect(200).id());
        String path = "/admin/orders/" + orders.getFirst();

        shop.admin()
                .withNewKey()
                .post(path + "/refunds", json("{'lines':[{'sku':'%s','quantity':2}],'amount':7}", item.sku()))
                .expect(201);
        Sales.awaitBoard("period=day", "1 " + item.sku() + " 8");

        shop.admin().post(path + "/refund", json("{'restock':false}")).expect(200);
        Sales.awaitBoard("period=day", "1 " + item.sku() + " 5");
    }

    @Test
    void theBoardEqualsASumOverTheOrdersEvenAfterTheTopicIsReplayed() {
        LocalDate day = AnalyticsShop.startNextDay();
        List<Item> items = IntStream.range(0, 5)
                .mapToObj(price -> shop.newItem(price, 1_000))
                .toList();
        List<Client> customers = shop.newCustomers(40);
        Crowd.inTurns(40, 8, number -> shopAtRandom(customers.get(number), items, new Random(number * 7919L)));
        List<String> sums = shop.backends()
                .sql()
                .sql("""
                SELECT CONCAT_WS(' ', ROW_NUMBER() OVER (ORDER BY SUM(quantity) DESC, sku), sku, SUM(quantity))
                FROM orders JOIN order_line ON order_id = id WHERE status IN ('PAID', 'SHIPPED') AND paid_at >= ?
                GROUP BY sku ORDER BY SUM(quantity) DESC, sku""")
                .param(Sales.startOf(day))
                .query(String.class)
                .list();
        assertThat(sums).hasSize(5);
        await().until(() -> shop.bean(0, Outbox.class).backlog() == 0);
        Sales.awaitBoard("period=day", sums.toArray(String[]::new));

        Sales.deliver(shop.backends().topic("order").payloads().toArray(String[]::new));
        Sales.deliver(Sales.paid(Sales.startOf(day), Map.of("the-end", 1)));

        List<String> expected =
                Stream.concat(sums.stream(), Stream.of("6 the-end 1")).toList();
        Sales.awaitCopy(Period.day(day), expected);
        assertThat(Sales.board("period=day")).isEqualTo(expected);
        assertThat(shop.visitor().get("/leaderboards/best-sellers").text("/items/0/name"))
                .isEqualTo("Test item");
    }

    @Test
    void aLateSaleCountsOnTheDayOfItsPaymentInTheShopsZone() {
        Instant mondayMidnight = Instant.parse("2021-01-03T16:00:00Z");

        Sales.deliver(
                Sales.paid(mondayMidnight.minusMillis(1), Map.of("late", 2)),
                Sales.paid(mondayMidnight, Map.of("late", 3)),
                Sales.paid(mondayMidnight.minus(Duration.ofDays(7)), Map.of("late", 10)));

        Sales.awaitBoard("period=week&date=2020-12-31", "1 late 12");
        Sales.awaitBoard("period=week&date=2021-01-10", "1 late 3");
        Sales.awaitBoard("date=2021-01-03", "1 late 2");
        Sales.awaitBoard("date=2021-01-04", "1 late 3");
        assertThat(rank("late", "period=all").number("/units")).isEqualTo(15);
    }

    @Test
    void aRefundComesOffTheDayThatCountedItEvenIfItArrivesFirst() {
        LocalDate day = Sales.unusedDay();
        Instant paidAt = Sales.startOf(day);
        Sales.deliver(Sales.paid(paidAt, Map.of("kept", 5, "returned", 9)), Sales.refunded(paidAt, Map.of("early", 4)));
        Sales.awaitCopy(Period.day(day), List.of("1 returned 9", "2 kept 5"));

        Sales.deliver(Sales.paid(paidAt, Map.of("early", 4)), Sales.refunded(paidAt, Map.of("kept", 1, "returned", 9)));

        Sales.awaitCopy(Period.day(day), List.of("1 kept 4"));
        Sales.awaitBoard("date=" + day, "1 kept 4");
        rank("returned", "date=" + day).expectProblem(404, "not-ranked");
    }

    /** The first day is read from Redis. The second has expired there, and is read from MySQL. */
    @ParameterizedTest
    @CsvSource({"0,true", "40,false"})
    void tiesFollowTheBytesOfTheirSkusInEveryPageAndRank(int daysEarlier, boolean inRedis) {
        LocalDate day = Sales.unusedDay().minusDays(daysEarlier);
        List<String> skus = List.of("top", "10", "9", "A", "A ", "B", "a", "é", "茶", "Ａ", "🍵");
        Map<String, Integer> units = skus.stream().collect(toMap(sku -> sku, sku -> sku.equals("top") ? 8 : 7));
        List<String> expected = skus.stream()
                .map(sku -> (skus.indexOf(sku) + 1) + " " + sku + " " + units.get(sku))
                .toList();

        Sales.deliver(Sales.paid(Sales.startOf(day), units));

        Sales.awaitBoard("limit=3&date=" + day, expected.toArray(String[]::new));
        Sales.awaitCopy(Period.day(day), inRedis ? expected : List.of());
        long rankings = shop.backends().statementsLike("%FROM `best_seller_total` `own`%");
        skus.forEach(sku -> assertThat(rank(sku, "date=" + day).number("/rank")).isEqualTo(skus.indexOf(sku) + 1));
        assertThat(shop.backends().statementsLike("%FROM `best_seller_total` `own`%") - rankings)
                .isEqualTo(inRedis ? 0 : skus.size());
    }

    private Answer rank(String sku, String query) {
        return shop.visitor()
                .on(1)
                .get("/leaderboards/best-sellers/rank?" + query + "&sku="
                        + URLEncoder.encode(sku, StandardCharsets.UTF_8));
    }

    private Answer shopAtRandom(Client customer, List<Item> items, Random random) {
        Answer order = customer.order(items.get(random.nextInt(items.size())), 2 + random.nextInt(5))
                .expect(201);
        if (random.nextInt(5) == 0) {
            return customer.cancel(order.id());
        }
        if (order.number("/total") > 0) {
            customer.pay(order.id()).expect(200);
        }
        return switch (random.nextInt(4)) {
            case 0 ->
                shop.admin()
                        .post("/admin/orders/" + order.id() + "/refund", json("{'restock':true}"))
                        .expect(200);
            case 1 -> shop.admin().post("/admin/orders/" + order.id() + "/ship").expect(200);
            default -> order;
        };
    }
}
