package dev.hotcart.order;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.inTurns;
import static dev.hotcart.testkit.Crowd.tally;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Fault;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.Item.Stock;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

class PlacementFaultsTest {

    private final TestShop shop = TestShop.shared();
    private final Client customer = shop.newCustomer();

    @Test
    void emptyingRedisMidSaleLosesNoOrderAndRepeatsNoId() {
        Item item = shop.newItem(100, 150);

        List<Answer> answers = inTurns(300, 30, i -> {
            if (i % 40 == 0) {
                shop.backends().flushRedis();
            }
            return customer.on(i).order(item, 1);
        });

        assertThat(tally(answers)).isEqualTo(Map.of("201", 150, "409 sold-out", 150));
        assertThat(shop.backends()
                        .sql()
                        .sql("SELECT id FROM orders WHERE customer_id = ?")
                        .param(customer.id())
                        .query(String.class)
                        .list())
                .containsExactlyInAnyOrderElementsOf(answers.stream()
                        .filter(answer -> answer.status() == 201)
                        .map(Answer::id)
                        .toList());
    }

    @Test
    void checkoutGoesOnWhileRedisIsDownOrFrozen() {
        for (Fault fault : List.of(
                shop.backends().redisLink().down(), shop.backends().redisLink().frozen())) {
            Item item = shop.newItem(100, 10);

            shop.during(fault, () -> {
                shop.awaitHealth("DEGRADED");
                assertThat(tally(atOnce(30, i -> customer.on(i).order(item, 1))))
                        .isEqualTo(Map.of("201", 10, "409 sold-out", 20));
            });
        }
    }

    @Test
    void afterDatabaseErrorsAllUnitsCanStillBeSold() {
        Item item = shop.newItem(100, 10);
        JdbcClient sql = shop.backends().sql();
        sql.sql("ALTER TABLE order_line ADD CONSTRAINT unlucky CHECK (sku != '" + item.sku() + "' OR quantity != 3)")
                .update();
        try {
            List<Answer> answers = atOnce(6, i -> customer.order(item, i < 2 ? 3 : 1));

            assertThat(tally(answers))
                    .as("a bad order does not fail its neighbours")
                    .isEqualTo(Map.of("500 internal-error", 2, "201", 4));
        } finally {
            sql.sql("ALTER TABLE order_line DROP CHECK unlucky").update();
        }
        customer.order(item, 6).expect(201);
        assertThat(item.stock()).isEqualTo(new Stock(0, 10, 0));
    }

    @Test
    void aCommitWithAnUnknownOutcomeGets503AndItsRetryGetsTheOneOrder() {
        Item item = shop.newItem(100, 1);

        shop.backends().mysqlLink().cutAtCommitAfter("INSERT INTO order_line");
        Answer unknown = customer.withKey("key").order(item, 1).expectProblem(503, "unavailable");

        assertThat(unknown.header("Retry-After")).isEqualTo("1");
        await().until(() -> item.stock().equals(new Stock(0, 1, 0)));
        assertThat(customer.on(1).withKey("key").order(item, 1).expect(201).header("Idempotent-Replayed"))
                .isEqualTo("true");
    }

    @Test
    void withMysqlDownOrdersGet503AndCachedProductsAreStillServed() {
        Item item = shop.newItem(100, 1);
        customer.get(item.path()).expect(200);

        shop.during(shop.backends().mysqlLink().down(), () -> {
            shop.clock().advance(Duration.ofMinutes(2));
            shop.awaitHealth("DOWN");
            customer.order(item, 1).expectProblem(503, "unavailable");
            customer.get(item.path()).expect(200);
        });

        await().until(() -> customer.withKey("key").order(item, 1).status() == 201);
    }
}
