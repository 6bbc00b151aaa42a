package dev.hotcart.app.compatibility;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** An OpenAPI document as a flat list of places, such as {@code POST /api/v1/orders > body > lines > [] > sku}. */
final class ApiSurface {

    /** Ends the walk through a schema that holds itself. */
    private static final int MAX_DEPTH = 12;

    private static final String STEP = " > ";
    private static final List<String> UPPER_BOUNDS = List.of("maximum", "maxLength", "maxItems");
    private static final List<String> LOWER_BOUNDS = List.of("minimum", "minLength", "minItems");

    /** @param choices the schemas of which a value must fit one */
    private record Place(boolean sentByClient, boolean required, List<JsonNode> choices) {

        Set<String> valuesOf(String keyword) {
            return choices.stream()
                    .map(schema -> schema.path(keyword))
                    .flatMap(value -> value.isString() ? Stream.of(value) : value.valueStream())
                    .map(value -> value.asString("null"))
                    .collect(toSet());
        }

        double bound(String keyword, double none) {
            return choices.stream()
                    .filter(schema -> schema.has(keyword))
                    .mapToDouble(schema -> schema.get(keyword).asDouble())
                    .findFirst()
                    .orElse(none);
        }
    }

    private final Map<String, Place> places = new TreeMap<>();
    private final JsonNode document;

    ApiSurface(JsonNode document) {
        this.document = document;
        document.get("paths")
                .forEachEntry((path, operations) -> operations.forEachEntry(
                        (method, operation) -> addOperation(method.toUpperCase(Locale.ROOT) + " " + path, operation)));
    }

    /** What would go wrong here for a client that was written for {@code released}. */
    List<String> breaksOf(ApiSurface released) {
        List<String> breaks = new ArrayList<>();
        released.places.forEach((name, before) -> {
            Place now = places.get(name);
            if (now == null) {
                breaks.add(name + " is gone");
            } else if (now.sentByClient() ? takesLess(before, now) : promisesLess(before, now)) {
                breaks.add(name + " has changed");
            }
        });
        places.forEach((name, now) -> {
            Place before = released.places.get(name);
            if (now.sentByClient()
                    && now.required()
                    && (before == null ? released.places.containsKey(parentOf(name)) : !before.required())) {
                breaks.add(name + " is now required");
            }
        });
        return breaks;
    }

    private static boolean takesLess(Place before, Place now) {
        double far = Double.POSITIVE_INFINITY;
        Set<String> allowed = now.valuesOf("enum");
        return !now.valuesOf("type").containsAll(before.valuesOf("type"))
                || (!allowed.isEmpty()
                        && (before.valuesOf("enum").isEmpty() || !allowed.containsAll(before.valuesOf("enum"))))
                || UPPER_BOUNDS.stream().anyMatch(bound -> now.bound(bound, far) < before.bound(bound, far))
                || LOWER_BOUNDS.stream().anyMatch(bound -> now.bound(bound, -far) > before.bound(bound, -far));
    }

    /** A client that had to expect a field's absence can expect its null. */
    private static boolean promisesLess(Place before, Place now) {
        return (before.required() && !now.required())
                || now.valuesOf("type").stream()
                        .filter(type -> before.required() || !type.equals("null"))
                        .anyMatch(type -> !before.valuesOf("type").contains(type));
    }

    private void addOperation(String name, JsonNode operation) {
        JsonNode none = MissingNode.getInstance();
        add(name, false, false, Stream.of(none));
        add(name + STEP + "named " + operation.path("operationId").asString(), false, false, Stream.of(none));
        add(name + STEP + "token", true, operation.has("security"), Stream.of(none));
        for (JsonNode parameter : operation.path("parameters")) {
            String place =
                    parameter.get("in").asString() + " " + parameter.get("name").asString();
            add(
                    name + STEP + place,
                    true,
                    parameter.path("required").asBoolean(false),
                    Stream.of(parameter.path("schema")));
        }
        JsonNode body = operation.path("requestBody");
        if (!body.isMissingNode()) {
            add(name + STEP + "body", true, body.path("required").asBoolean(false), schemasOf(body));
        }
        operation
                .get("responses")
                .forEachEntry((status, answer) -> add(name + STEP + status, false, true, schemasOf(answer)));
    }

    private void add(String name, boolean sentByClient, boolean required, Stream<JsonNode> schemas) {
        List<JsonNode> choices = schemas.flatMap(this::choicesOf).toList();
        places.put(name, new Place(sentByClient, required, choices));
        if (name.split(STEP, -1).length > MAX_DEPTH) {
            return;
        }
        List<JsonNode> objects =
                choices.stream().filter(schema -> schema.has("properties")).toList();
        objects.stream()
                .flatMap(object -> object.get("properties").propertyNames().stream())
                .distinct()
                .forEach(field -> add(
                        name + STEP + field,
                        sentByClient,
                        objects.stream().allMatch(object -> requires(object, field)),
                        objects.stream().flatMap(object -> object.get("properties").optional(field).stream())));
        List<JsonNode> elements = choices.stream()
                .flatMap(schema -> Stream.of(schema.path("items"), schema.path("additionalProperties")))
                .filter(JsonNode::isObject)
                .toList();
        if (!elements.isEmpty()) {
            add(name + STEP + "[]", sentByClient, true, elements.stream());
        }
    }

    private Stream<JsonNode> choicesOf(JsonNode schema) {
        if (schema.has("$ref")) {
            return choicesOf(document.at(schema.get("$ref").asString().substring(1)));
        }
        JsonNode choices = schema.has("oneOf") ? schema.get("oneOf") : schema.path("anyOf");
        return choices.isEmpty() ? Stream.of(schema) : choices.valueStream().flatMap(this::choicesOf);
    }

    private static Stream<JsonNode> schemasOf(JsonNode message) {
        return message.path("content").valueStream().map(content -> content.path("schema"));
    }

    private static boolean requires(JsonNode object, String field) {
        return object.path("required").valueStream().map(JsonNode::asString).anyMatch(field::equals);
    }

    private static String parentOf(String name) {
        return name.substring(0, name.lastIndexOf(STEP));
    }
}
