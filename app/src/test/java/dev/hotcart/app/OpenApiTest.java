package dev.hotcart.app;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.TestShop;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

class OpenApiTest {

    private final TestShop shop = TestShop.shared();
    private final JsonNode document = Route.document(shop);

    /** To update it: {@code mvn -pl app -am test -Dtest=OpenApiTest -Dhotcart.docs.update=true}. */
    @Test
    void theCommittedDocumentIsUpToDate() throws IOException {
        CommittedFile.assertHolds("docs/openapi.json", document.toPrettyString() + "\n");
    }

    @Test
    void theExamplesWorkOnTheDemoShop() {
        Map<String, Route> routes = Route.all(shop).stream().collect(toMap(Route::toString, route -> route));

        Stream.of(
                        "POST /sessions",
                        "POST /customers",
                        "POST /demo/customers",
                        "POST /admin/categories",
                        "POST /admin/products",
                        "PUT /admin/prices",
                        "POST /admin/stock/adjustments",
                        "POST /admin/sales",
                        "POST /admin/stores",
                        "PUT /cart/lines",
                        "POST /orders")
                .map(routes::get)
                .forEach(route -> {
                    String body = exampleOf(route.operation().at("/requestBody/content/application~1json/schema"))
                            .toString();
                    Answer answer = shop.admin().withNewKey().send(route.method(), route.path(), body);
                    assertThat(answer.status()).as("%s for %s", answer, body).isIn(200, 201);
                });
    }

    @Test
    void swaggerUiIsServedAndCanAuthorize() {
        assertThat(shop.visitor()
                        .getRoot(shop.visitor().getRoot("/docs").expect(302).header("Location"))
                        .body())
                .contains("swagger-ui");
        assertThat(document.at("/components/securitySchemes/token/scheme").asString())
                .isEqualTo("bearer");
    }

    /** What Swagger UI fills in. Where a schema has no example, it makes up a value that the shop would refuse. */
    private JsonNode exampleOf(JsonNode schema) {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        if (schema.has("example")) {
            return schema.get("example");
        }
        if (schema.has("$ref")) {
            return exampleOf(document.at(schema.get("$ref").asString().substring(1)));
        }
        if (schema.has("items")) {
            return nodes.arrayNode().add(exampleOf(schema.get("items")));
        }
        ObjectNode object = nodes.objectNode();
        schema.path("properties").forEachEntry((name, property) -> object.set(name, exampleOf(property)));
        return object.isEmpty() ? nodes.stringNode("string") : object;
    }
}
