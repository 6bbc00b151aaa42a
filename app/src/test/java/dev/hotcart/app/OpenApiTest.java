package dev.hotcart.app;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.TestShop;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

class OpenApiTest {

    private static final Pattern STEP = Pattern.compile("(?m)^\\d+\\. `(.+)`$");

    private final TestShop shop = TestShop.shared();
    private final JsonNode document = Route.document(shop);

    /** To update it: {@code mvn -pl app -am test -Dtest=OpenApiTest -Dhotcart.docs.update=true}. */
    @Test
    void theCommittedDocumentIsUpToDate() throws IOException {
        CommittedFile.assertHolds("docs/openapi.json", document.toPrettyString() + "\n");
    }

    @Test
    void theExamplesWorkOnTheDemoShop() {
        List<String> story = STEP.matcher(document.at("/info/description").asString())
                .results()
                .map(step -> step.group(1))
                .toList();
        Answer last = tryExamples(story.stream());

        assertThat(last.number("/sold"))
                .as("two aprons were bought, and one came back")
                .isEqualTo(1);
        tryExamples(Stream.of(
                "POST /sessions",
                "POST /customers",
                "POST /demo/customers",
                "POST /admin/categories",
                "PUT /admin/prices",
                "POST /admin/sales",
                "POST /admin/stores",
                "PUT /cart/lines"));
    }

    @Test
    void noIdempotencyKeyIsFilledIn() {
        assertThat(document.findParents("in"))
                .filteredOn(parameter -> parameter.path("name").asString().equals("Idempotency-Key"))
                .isNotEmpty()
                .allSatisfy(key -> assertThat(key.findValue("example")).isNull());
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

    /** Returns the last answer. */
    private Answer tryExamples(Stream<String> names) {
        Map<String, Route> routes = Route.all(shop).stream().collect(toMap(Route::toString, route -> route));
        List<Answer> answers = new ArrayList<>();
        String orderId = "";
        for (Route route : names.map(routes::get).toList()) {
            JsonNode schema = route.operation().at("/requestBody/content/application~1json/schema");
            String body = schema.isMissingNode() ? "" : exampleOf(schema).toString();
            String query = route.operation()
                    .path("parameters")
                    .valueStream()
                    .filter(parameter -> parameter.has("example"))
                    .map(parameter -> "?%s=%s"
                            .formatted(
                                    parameter.get("name").asString(),
                                    parameter.get("example").asString()))
                    .collect(joining());
            Answer answer =
                    shop.admin().withNewKey().send(route.method(), route.path().replace("{id}", orderId) + query, body);
            assertThat(answer.status()).as("%s for %s", answer, body).isIn(200, 201);
            orderId = route.path().equals("/orders") ? answer.id() : orderId;
            answers.add(answer);
        }
        return answers.getLast();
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
