package dev.hotcart.order.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.order.OrderTerms;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Guards checkout's speed without a clock. A feature that an order does not use must add nothing here. */
class BatchCostTest {

    private final TestShop shop = TestShop.shared();
    private final OrderBatch batch = shop.bean(0, OrderBatch.class);
    private final long customerId = Long.parseLong(shop.newCustomer().id());

    @ParameterizedTest
    @ValueSource(ints = {1, 50})
    void aBatchOfPlainOrdersCostsTheSameRoundTripsWhateverItsSize(int size) {
        Item item = shop.newItem(100, 100);
        batch.place(ordersFor(item, 1));

        assertThat(RoundTrips.of(() -> batch.place(ordersFor(item, size))))
                .containsExactly(
                        "Redis",
                        "SET",
                        "SELECT stock",
                        "SELECT variant",
                        "SELECT price_rules",
                        "SELECT orders",
                        "SELECT stock",
                        "UPDATE stock",
                        "INSERT orders",
                        "INSERT order_line",
                        "INSERT outbox_event",
                        "COMMIT",
                        "SET",
                        "Redis",
                        "Redis");
    }

    @Test
    void aBatchOfRefusalsCostsOneScriptAndOneQuery() {
        Item item = shop.newItem(100);

        // The first brings the gate its snapshot, which lasts a second.
        await().untilAsserted(() -> assertThat(RoundTrips.of(() -> batch.place(ordersFor(item, 50))))
                .containsExactly("Redis", "SELECT orders"));
    }

    private List<OrderRequest> ordersFor(Item item, int count) {
        return Stream.generate(() -> OrderRequest.direct(
                        new IdempotencyKey(customerId, UUID.randomUUID().toString()),
                        OrderTerms.NONE,
                        Map.of(item.sku(), 1)))
                .limit(count)
                .toList();
    }
}
