package dev.hotcart.shopper;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WithoutRedisTest {

    private final TestShop shop = TokyoShop.get();
    private final Client customer = shop.newCustomer();
    private final Item item = shop.newItem(100, 5);

    @Test
    void onlyWhatLivesInRedisAloneStops() {
        String line = json("{'sku':'%s','quantity':1}", item.sku());
        customer.put("/cart/lines", line).expect(200);
        String orderId =
                customer.withKey("before").post("/cart/checkout").expect(201).id();
        assertThat(customer.get("/me/wishlist").expect(200).at("/items")).isEmpty();
        Counter dropped = shop.bean(0, MeterRegistry.class).counter("hotcart.recently.viewed.dropped");
        double droppedBefore = dropped.count();

        shop.during(shop.backends().redisLink().down(), () -> {
            Stream.of(
                            customer.get("/cart"),
                            customer.put("/cart/lines", line),
                            customer.withNewKey().post("/cart/checkout"),
                            customer.get("/me/recently-viewed"),
                            customer.post("/me/check-ins"),
                            customer.get("/me/events"))
                    .forEach(answer -> assertThat(
                                    answer.expectProblem(503, "unavailable").header("Retry-After"))
                            .isNotEmpty());
            assertThat(customer.withKey("before")
                            .post("/cart/checkout")
                            .expect(201)
                            .id())
                    .isEqualTo(orderId);
            customer.order(item, 1).expect(201);
            customer.get(item.path()).expect(200);
            await().until(() -> dropped.count() == droppedBefore + 1);
            assertThat(customer.put("/me/wishlist/" + item.productId(), "")
                            .expect(200)
                            .texts("/items", "productId"))
                    .containsExactly(item.productId());
        });

        await().untilAsserted(
                        () -> assertThat(customer.on(1).get("/me/wishlist").texts("/items", "productId"))
                                .containsExactly(item.productId()));
    }
}
