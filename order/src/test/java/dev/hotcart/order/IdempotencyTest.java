package dev.hotcart.order;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.tally;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.common.Sha256;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;

class IdempotencyTest {

    private final TestShop shop = TestShop.shared();
    private final Client customer = shop.newCustomer();
    private final Item lastUnit = shop.newItem(100, 1);

    @RepeatedTest(5)
    void twentyParallelSubmitsWithOneKeyMakeOneOrder() {
        List<Answer> answers = atOnce(
                20, i -> customer.on(i).withKey("click").order(lastUnit, 1).expect(201));

        assertThat(answers)
                .extracting(Answer::id)
                .containsOnly(answers.getFirst().id());
        assertThat(answers)
                .filteredOn(answer -> answer.header("Idempotent-Replayed").equals("true"))
                .hasSize(19);
    }

    @Test
    void aRetryGetsItsOrderAsItNowStandsAfterASellOutAndAnEmptiedRedis() {
        String id = customer.withKey("key").order(lastUnit, 1).expect(201).id();
        assertThat(customer.withKey("key").order(lastUnit, 1).expect(201).id()).isEqualTo(id);

        customer.pay(id).expect(200);
        shop.backends().flushRedis();

        Answer retry = customer.on(1).withKey("key").order(lastUnit, 1).expect(201);
        assertThat(List.of(retry.id(), retry.text("/status"))).containsExactly(id, "PAID");
    }

    @Test
    void anotherBodyUnderOneKeyIsRefused() {
        customer.withKey("key").order(lastUnit, 1).expect(201);

        customer.withKey("key").order(lastUnit, 2).expectProblem(422, "idempotency-key-reused");
    }

    @Test
    void ofSimultaneousDifferentBodiesUnderOneKeyOneWins() {
        List<Item> items = List.of(lastUnit, shop.newItem(100, 1));

        assertThat(tally(atOnce(2, i -> customer.on(i).withKey("key").order(items.get(i), 1))))
                .isEqualTo(Map.of("201", 1, "422 idempotency-key-reused", 1));
    }

    @Test
    void aRefusalDoesNotUseUpTheKey() {
        customer.withKey("key").order(lastUnit, 2).expectProblem(409, "sold-out");

        customer.withKey("key").order(lastUnit, 1).expect(201);
    }

    @Test
    void anotherCustomersKeyNeverReturnsTheOrder() {
        customer.withKey("key").order(lastUnit, 1).expect(201);

        shop.newCustomer().withKey("key").order(lastUnit, 1).expectProblem(409, "sold-out");
    }

    @Test
    void aKeyIsQuotedOrBareAndCaseSensitive() {
        customer.withKey("Key").order(lastUnit, 1).expect(201);

        customer.withKey("\"Key\"").order(lastUnit, 1).expect(201);
        customer.withKey("key").order(lastUnit, 1).expectProblem(409, "sold-out");
        customer.withKey("k".repeat(256)).order(lastUnit, 1).expectInvalid("Idempotency-Key");
        customer.post("/orders", "{}").expectInvalid("Idempotency-Key");
    }

    @Test
    void aStoredFingerprintKeepsItsForm() {
        String id = customer.order(json("{'lines':[{'sku':'%s','quantity':1}],'expectedTotal':100}", lastUnit.sku()))
                .expect(201)
                .id();

        assertThat(shop.backends()
                        .sql()
                        .sql("SELECT fingerprint FROM orders WHERE id = ?")
                        .param(id)
                        .query(String.class)
                        .single())
                .isEqualTo(Sha256.hexOf(json("[{'%s':1},100,[],null]", lastUnit.sku()))
                        .substring(0, 32));
    }
}
