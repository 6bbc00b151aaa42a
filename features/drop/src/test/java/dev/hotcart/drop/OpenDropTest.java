package dev.hotcart.drop;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.inTurns;
import static dev.hotcart.testkit.Crowd.tally;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class OpenDropTest {
    private static final String ONE_EACH = "'mode':'open','limitPerCustomer':1";

    private final TestShop shop = TestShop.shared();
    private final Client customer = shop.newCustomer();

    @AfterEach
    void theCountsAddUp() {
        assertThat(TestDrop.auditOf(shop)).isEmpty();
    }

    @Test
    void skusAreHeldBackUntilTheStartAndSellAsUsualAfterTheEnd() {
        TestDrop drop = TestDrop.of(shop, ONE_EACH, 9);

        Answer early = customer.order(drop.size(0), 1).expectProblem(409, "sale-not-open");
        assertThat(Instant.parse(early.text("/opensAt"))).isEqualTo(drop.startsAt());
        drop.start();
        customer.order(drop.size(0), 2).expectProblem(409, "limit-reached");
        drop.enter(customer, 0, 1).expectProblem(409, "not-a-draw");
        drop.runOut();
        customer.order(drop.size(0), 9).expect(201);
    }

    @Test
    void theLimitSpansAllSizesAndComesBackWithACancellation() {
        TestDrop drop = TestDrop.of(shop, ONE_EACH, 5, 5).start();

        customer.order(json(
                        "{'lines':[{'sku':'%s','quantity':1},{'sku':'%s','quantity':1}]}",
                        drop.size(0).sku(), drop.size(1).sku()))
                .expectProblem(409, "limit-reached");
        String first = customer.order(drop.size(0), 1).expect(201).id();
        customer.order(drop.size(1), 1).expectProblem(409, "limit-reached");
        customer.cancel(first).expect(200);
        customer.pay(customer.order(drop.size(1), 1).expect(201).id()).expect(200);

        assertThat(drop.results(0)).containsExactly(0L, 0L, 1L, 0L, 1L);
        assertThat(drop.results(1)).containsExactly(0L, 0L, 1L, 1L, 0L);
    }

    @Test
    void oneCustomerWhoOrdersTwoSizesAtOnceOnTwoInstancesGetsOne() {
        TestDrop drop = TestDrop.of(shop, ONE_EACH, 99, 99).start();

        for (Client buyer : shop.newCustomers(30)) {
            assertThat(tally(atOnce(2, i -> buyer.on(i).order(drop.size(i), 1))))
                    .isEqualTo(Map.of("201", 1, "409 limit-reached", 1));
        }
    }

    @Test
    void aBatchThatWasOvertakenOnAnotherSizeRunsAgainAndRefuses() {
        TestDrop drop = TestDrop.of(shop, ONE_EACH, 5, 5).start();
        long readsBefore = shop.backends().statementsLike("SELECT%FROM `drop_allowance`%");
        CompletableFuture<Answer> overtaken;

        try (var _ = shop.backends()
                .holding("SELECT 1 FROM stock WHERE sku = '" + drop.size(0).sku() + "' FOR UPDATE")
                .inject()) {
            overtaken = CompletableFuture.supplyAsync(() -> customer.on(0).order(drop.size(0), 1));
            await().until(() -> shop.backends().statementsLike("SELECT%FROM `drop_allowance`%") > readsBefore);
            customer.on(1).order(drop.size(1), 1).expect(201);
        }

        overtaken.join().expectProblem(409, "limit-reached");
    }

    @Test
    void aCrowdGetsExactlyItsLimitEachAlsoWithRedisEmptied() {
        TestDrop drop = TestDrop.of(shop, "'mode':'open','limitPerCustomer':3", 99, 99, 99)
                .start();
        List<Client> buyers = shop.newCustomers(15);

        List<Answer> answers = inTurns(90, 30, i -> {
            if (i % 40 == 0) {
                shop.backends().flushRedis();
            }
            return buyers.get(i / 6).on(i).order(drop.size(i % 3), 1);
        });

        assertThat(tally(answers)).isEqualTo(Map.of("201", 45, "409 limit-reached", 45));
    }

    @Test
    void aliasesOfOneAddressShareOneLimit() {
        TestDrop drop = TestDrop.of(shop, ONE_EACH, 5).start();

        List<Answer> answers = Stream.of(
                        "ada.king@gmail.com",
                        "AdaKing+1@gmail.com",
                        "a.da.king+2@googlemail.com",
                        "ada.king@example.com")
                .map(email -> shop.signUp(email, "Ada").order(drop.size(0), 1))
                .toList();

        assertThat(answers)
                .map(Answer::outcome)
                .containsExactly("201", "409 limit-reached", "409 limit-reached", "201");
    }

    @Test
    void aDropCanRequireAnOlderAccount() {
        shop.clock().advance(Duration.ofSeconds(1));
        TestDrop drop = TestDrop.of(
                        shop,
                        ONE_EACH + ",'accountsCreatedBefore':'" + shop.clock().instant() + "'",
                        5)
                .start();

        shop.newCustomer().order(drop.size(0), 1).expectProblem(403, "not-eligible");
        customer.order(drop.size(0), 1).expect(201);
    }

    @Test
    void aShorterTimeToPayHoldsOnlyForTheDropsOrders() {
        TestDrop drop =
                TestDrop.of(shop, ONE_EACH + ",'payWithinSeconds':30", 5).start();
        Item other = shop.newItem(100, 5);

        List<Answer> orders =
                atOnce(2, i -> customer.order(i == 0 ? drop.size(0) : other, 1).expect(201));

        assertThat(orders)
                .map(order -> Duration.between(
                        Instant.parse(order.text("/createdAt")), Instant.parse(order.text("/expiresAt"))))
                .containsExactly(Duration.ofSeconds(30), Duration.ofMinutes(15));
        shop.clock().advance(Duration.ofSeconds(31));
        await().until(() -> customer.statusOf(orders.getFirst().id()).equals("CLOSED"));
        customer.order(drop.size(0), 1).expect(201);
    }

    @Test
    void anOrderOutsideAnyDropAsksMysqlNothingAboutDrops() {
        Item item = shop.newItem(100, 1);
        long before = shop.backends().statementsLike("%`drop_allowance`%");

        customer.order(item, 1).expect(201);

        assertThat(shop.backends().statementsLike("%`drop_allowance`%")).isEqualTo(before);
    }
}
