package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Locale;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

public final class Json {

    private static final JsonMapper MAPPER = new JsonMapper();
    private static final BigInteger LARGEST_SAFE_NUMBER = BigInteger.TWO.pow(53).subtract(BigInteger.ONE);

    private Json() {}

    /** Formats JSON that is written with single quotes, which need no escaping in Java. */
    @SuppressWarnings("AnnotateFormatMethod")
    public static String json(String template, Object... values) {
        return String.format(Locale.ROOT, template, values).replace('\'', '"');
    }

    /** Every answer and event that a test reads passes here, so none can hold a number that JavaScript would round. */
    public static JsonNode parse(String text) {
        JsonNode tree = MAPPER.readTree(text);
        assertNumbersAreSafe(tree);
        return tree;
    }

    private static void assertNumbersAreSafe(JsonNode node) {
        if (node.isIntegralNumber()) {
            assertThat(node.bigIntegerValue().abs()).as("a number in JSON").isLessThanOrEqualTo(LARGEST_SAFE_NUMBER);
        }
        node.forEach(Json::assertNumbersAreSafe);
    }
}
