package dev.hotcart.order.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Unavailable;
import dev.hotcart.common.capacity.Deadline;
import dev.hotcart.order.OrderTerms;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.Item.Stock;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LostRaceTest {

    private final TestShop shop = TestShop.shared();
    private final OrderBatch committer = shop.bean(0, OrderBatch.class);
    private final Rival rival = shop.bean(0, Rival.class);
    private final Item item = shop.newItem(100, 1);
    private final List<OrderRequest> batch = List.of(OrderRequest.direct(
            new IdempotencyKey(Long.parseLong(shop.newCustomer().id()), "key"),
            OrderTerms.NONE,
            Map.of(item.sku(), 1)));

    @Test
    void aBatchThatLosesTheRaceRunsAgain() {
        rival.winsTheNextRaceFor(item.sku());

        assertThat(committer.placeInMysql(batch).orders()).hasSize(1);
        assertThat(item.stock()).isEqualTo(new Stock(0, 1, 0));
    }

    @Test
    void itDoesNotLockTheRowForCallersWhoWillHaveGone() {
        rival.winsTheNextRaceFor(item.sku());

        assertThatThrownBy(() -> Deadline.retryingFor(Duration.ZERO).run(() -> committer.placeInMysql(batch)))
                .isInstanceOf(Unavailable.class);
        assertThat(item.stock()).isEqualTo(new Stock(1, 0, 0));
    }
}
