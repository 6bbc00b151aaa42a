package dev.hotcart.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.TestShop;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ApiConventionsTest {

    private final TestShop shop = TestShop.shared();
    private final Client customer = shop.newCustomer();

    @ParameterizedTest
    @ValueSource(strings = {"", "null", "[]", "5", "{", "{} {}", "{\"a\":1,\"a\":2}", "\uFFFF", "{\"\\ud800\":1}"})
    void aBodyThatIsNoProperObjectGetsA4xxOnEveryRoute(String body) {
        assertThat(Route.all(shop))
                .filteredOn(
                        route -> route.operation().at("/requestBody/required").asBoolean(false))
                .filteredOn(
                        route -> route.operation().at("/requestBody/content").has("application/json"))
                // A callback's signature is checked before its body.
                .filteredOn(route -> !route.path().startsWith("/webhooks/"))
                .isNotEmpty()
                .allSatisfy(route -> shop.admin()
                        .withNewKey()
                        .send(route.method(), route.samplePath(), body)
                        .expectProblem(400, "invalid-request"));
    }

    @Test
    void aBodyPastOneMebibyteIsRefusedWithOrWithoutALength() {
        byte[] body = " ".repeat((1 << 20) + 1).getBytes(UTF_8);

        for (HttpRequest.BodyPublisher publisher : List.of(
                HttpRequest.BodyPublishers.ofByteArray(body),
                HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)))) {
            customer.send(customer.withNewKey()
                            .request("/api/v1/orders")
                            .POST(publisher)
                            .build())
                    .expectProblem(413, "body-too-large");
        }
    }

    @Test
    void everyRefusalIsAProblemWithACodeAndTheRequestsId() {
        Answer unknown = customer.get("/nothing").expectProblem(404, "not-found");

        assertThat(unknown.text("/requestId")).isNotEmpty().isEqualTo(unknown.header("X-Request-Id"));
        customer.delete("/products").expectProblem(405, "method-not-allowed");
        customer.with("Content-Type", "text/plain").order("{}").expectProblem(415, "unsupported-media-type");
        customer.get("/products;a=b").expectInvalid("request");
        customer.get("/products?q=%ff").expectInvalid("query");
        customer.with("Accept", "text/xml").get("/orders/1").expectProblem(404, "not-found");
    }

    /** The lookup of routes takes such a segment for an id. */
    @Test
    void noRouteHasASegmentThatStartsWithADigit() {
        assertThat(Route.all(shop)).isNotEmpty().noneMatch(route -> route.path().matches(".*/\\d.*"));
    }

    @Test
    void aPathThatEndsInDigitsFindsItsRouteWhetherOrNotTheyAreAnId() {
        String id = shop.newItem(100).productId();

        assertThat(customer.get("/products/" + id).expect(200).id()).isEqualTo(id);
        customer.delete("/products/" + id).expectProblem(405, "method-not-allowed");
        customer.get("/nothing/" + id).expectProblem(404, "not-found");
        customer.put("/me/wishlist/" + id, "").expect(200);
    }

    @Test
    void noOtherOriginIsAllowedByDefault() {
        assertThat(customer.with("Origin", "https://shop.example.com")
                        .get("/products")
                        .header("Access-Control-Allow-Origin"))
                .isEmpty();
    }
}
