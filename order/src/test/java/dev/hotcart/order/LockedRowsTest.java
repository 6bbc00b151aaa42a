package dev.hotcart.order;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.inTurns;
import static dev.hotcart.testkit.Crowd.tally;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Fault;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class LockedRowsTest {

    private final TestShop shop = TestShop.shared();
    private final Client customer = shop.newCustomer();
    private final Item stuck = shop.newItem(100, 20);
    private final Item free = shop.newItem(100, 25);

    @Test
    void aLockedSkuFailsOnlyTheOrdersThatWantIt() {
        String both = json("{'lines':[{'sku':'%s','quantity':1},{'sku':'%s','quantity':1}]}", free.sku(), stuck.sku());

        shop.during(lockOn("stock", "sku", stuck.sku()), () -> {
            List<Answer> answers = atOnce(25, i -> i < 5 ? customer.order(both) : customer.order(free, 1));

            assertThat(tally(answers.subList(0, 5))).isEqualTo(Map.of("503 unavailable", 5));
            assertThat(tally(answers.subList(5, 25))).isEqualTo(Map.of("201", 20));
        });

        customer.order(stuck, 20).expect(201);
    }

    @Test
    void anOrderWaitsForALockThatEndsInTime() {
        CompletableFuture<Answer> order;
        long before = shop.backends().statementsLike("%`stock`%SKIP LOCKED%");
        try (var _ = lockOn("stock", "sku", stuck.sku()).inject()) {
            order = CompletableFuture.supplyAsync(() -> customer.order(stuck, 1));
            await().until(() -> shop.backends().statementsLike("%`stock`%SKIP LOCKED%") > before);
        }

        order.join().expect(201);
    }

    @Test
    void lockedRowsKeepNoOtherOrderFromBeingCancelledOrClosed() {
        String ofStuckSku = customer.order(stuck, 1).expect(201).id();
        List<String> others =
                inTurns(3, 1, _ -> customer.order(free, 1).expect(201).id());
        String lockedItself = others.get(0);

        try (var _ = lockOn("stock", "sku", stuck.sku()).inject();
                var _ = lockOn("orders", "id", lockedItself).inject()) {
            assertThat(atOnce(3, i -> customer.cancel(i == 2 ? ofStuckSku : others.get(i))))
                    .extracting(Answer::status)
                    .containsExactly(503, 200, 503);
            shop.clock().advance(Duration.ofMinutes(15));
            await().until(() -> customer.statusOf(others.get(2)).equals("CLOSED"));
        }

        await().until(() -> stuck.stock().reserved() + free.stock().reserved() == 0);
    }

    private Fault lockOn(String table, String column, String key) {
        return shop.backends().holding("SELECT 1 FROM %s WHERE %s = '%s' FOR UPDATE".formatted(table, column, key));
    }
}
