package dev.hotcart.shopper.viewed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.catalog.ProductViewed;
import dev.hotcart.shopper.TokyoShop;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Crowd;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class RecentlyViewedTest {

    private final TestShop shop = TokyoShop.get();
    private final Client customer = shop.newCustomer();

    @Test
    void theLastFiftyComeNewestFirstWithoutRepeatsWhicheverInstanceSawThem() {
        List<Item> views = new ArrayList<>(Crowd.inTurns(52, 4, _ -> shop.newItem(100)));
        views.add(views.get(30));
        for (int i = 0; i < views.size(); i++) {
            shop.clock().advance(Duration.ofMillis(1));
            customer.on(i).get(views.get(i).path()).expect(200);
        }

        List<String> expected = views.reversed().stream()
                .map(Item::productId)
                .distinct()
                .limit(50)
                .toList();

        await().untilAsserted(
                        () -> assertThat(customer.get("/me/recently-viewed").texts("/items", "productId"))
                                .isEqualTo(expected));
        assertThat(shop.backends()
                        .redis()
                        .getList("shopper:v1:viewed:" + customer.id())
                        .remainTimeToLive())
                .isPositive();
    }

    @Test
    void aViewOnlyJoinsABoundedBuffer() {
        MeterRegistry meters = new SimpleMeterRegistry();
        ViewLists lists = shop.bean(0, ViewLists.class);
        ViewBuffer buffer = new ViewBuffer(lists, meters);
        long customerId = Long.parseLong(customer.id());

        LongStream.rangeClosed(1, 60).forEach(product -> buffer.add(view(product, customerId)));
        LongStream.range(0, ViewBuffer.MAX_CUSTOMERS + 2).forEach(other -> buffer.add(view(7, other)));
        buffer.add(view(30, customerId));

        assertThat(meters.counter("hotcart.recently.viewed.dropped").count()).isEqualTo(3);
        assertThat(lists.productsOf(customerId)).isEmpty();
        buffer.flush();
        assertThat(lists.productsOf(customerId))
                .hasSize(50)
                .doesNotHaveDuplicates()
                .startsWith(30L, 60L, 59L)
                .endsWith(11L);
    }

    private static ProductViewed view(long productId, long customerId) {
        return new ProductViewed(productId, customerId, "visitor", Instant.EPOCH);
    }
}
