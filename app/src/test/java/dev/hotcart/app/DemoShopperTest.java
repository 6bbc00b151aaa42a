package dev.hotcart.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.OwnShop;
import dev.hotcart.testkit.TestShop;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@OwnShop
class DemoShopperTest {

    /** Other tests use the shared shop's admin, and empty its Redis. */
    private final TestShop shop = TestShop.with("hotcart.shop.name=Untouched");

    @Test
    void theDemosAdminHasSomethingToSeeInEveryFeature() throws IOException, InterruptedException {
        Client admin = shop.admin();

        assertThat(admin.get("/cart").texts("/lines", "status")).containsExactly("AVAILABLE", "AVAILABLE");
        assertThat(admin.get("/me/wishlist").at("/items")).hasSize(2);
        assertThat(admin.get("/me/check-ins").number("/streak")).isEqualTo(3);
        assertThat(admin.get("/stores?lat=51.5074&lon=-0.1278&radiusKm=25").at("/items"))
                .hasSize(3);
        await().untilAsserted(() ->
                assertThat(admin.get("/me/recently-viewed").at("/items")).hasSize(3));
        try (Stream<String> inbox = HttpClient.newHttpClient()
                .send(admin.request("/api/v1/me/events").build(), HttpResponse.BodyHandlers.ofLines())
                .body()) {
            assertThat(inbox.limit(20).anyMatch("event: order.paid"::equals)).isTrue();
        }
    }
}
