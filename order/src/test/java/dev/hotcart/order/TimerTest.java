package dev.hotcart.order;

import static dev.hotcart.testkit.Crowd.inTurns;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.OwnShop;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

/** The sweep runs only at start here, so that it cannot do the timers' work. */
@OwnShop
class TimerTest {

    private final TestShop shop = TestShop.with("hotcart.order.pay-within=2s", "hotcart.order.sweep-every=1h");
    private final Client customer = shop.newCustomer();
    private final Item item = shop.newItem(100, 50);

    @Test
    void timersCloseUnpaidOrdersAndNeverEarly() {
        inTurns(50, 10, i -> customer.on(i).order(item, 1).expect(201));

        await().until(() -> item.stock().available() == 50);

        assertThat(customer.get("/orders?limit=50").at("/items")).hasSize(50).allSatisfy(order -> {
            assertThat(order.at("/history/1/status").asString()).isEqualTo("CLOSED");
            assertThat(Instant.parse(order.at("/history/1/at").asString()))
                    .isAfterOrEqualTo(Instant.parse(order.get("expiresAt").asString()));
        });
    }

    @Test
    void anOrderThatExpiredWhileTheShopWasDownClosesWithNoNewOrder() {
        String id = customer.withKey("key").order(item, 1).expect(201).id();

        shop.restartAround(() -> shop.clock().advance(Duration.ofSeconds(2)));

        await().until(() -> customer.statusOf(id).equals("CLOSED"));
        assertThat(customer.withKey("key").order(item, 1).expect(201).id())
                .as("a key outlives a restart")
                .isEqualTo(id);
    }
}
