package dev.hotcart.app.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Json;
import dev.hotcart.testkit.Project;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Compares documents. OpenApiTest holds today's to the code. */
class ReleasedApiTest {

    /** The release refused a request without these too, but its document did not say so. */
    private static final Map<String, List<String>> CORRECTIONS = Map.of(
            "format-1",
            List.of(
                    "POST /api/v1/webhooks/payments > body is now required",
                    "POST /api/v1/webhooks/payments > body > type is now required",
                    "POST /api/v1/webhooks/payments > header webhook-id is now required",
                    "POST /api/v1/webhooks/payments > header webhook-signature is now required",
                    "POST /api/v1/webhooks/payments > header webhook-timestamp is now required"));

    private final JsonNode today = new JsonMapper().readTree(Project.ROOT.resolve("docs/openapi.json"));

    @ParameterizedTest
    @MethodSource("dev.hotcart.app.compatibility.Format#all")
    void everyReleasedOperationAndFieldStillWorks(Format format) {
        ApiSurface released = new ApiSurface(new JsonMapper().readTree(format.openApi()));

        assertThat(new ApiSurface(today).breaksOf(released))
                .containsExactlyInAnyOrderElementsOf(CORRECTIONS.getOrDefault(format.name(), List.of()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /paths                                        | /api/v1/shop | {}                  | GET /api/v1/shop is gone
            /paths/~1api~1v1~1shop/get                    | security     | []                  | > token is now required
            /components/schemas/OrderLine                 | properties   | {}                  | > lines > [] > sku is gone
            /components/schemas/OrderLine                 | required     | []                  | > lines > [] > sku has changed
            /components/schemas/Order/properties/total    | type         | ['integer', 'null'] | > total has changed
            /components/schemas/OrderForm                 | required     | ['lines', 'shipTo'] | > shipTo is now required
            /components/schemas/Address/properties/city   | maxLength    | 5                   | > shipTo > city has changed
            /components/schemas/Address/properties/region | type         | 'string'            | > shipTo > region has changed
            """)
    void aBreakIsNoticed(String pointer, String key, String value, String expected) {
        JsonNode edited = today.deepCopy();
        ((ObjectNode) edited.at(pointer)).set(key, Json.parse(Json.json(value)));

        assertThat(new ApiSurface(edited).breaksOf(new ApiSurface(today))).anyMatch(found -> found.endsWith(expected));
    }
}
