package dev.hotcart.testkit;

import static java.util.Comparator.comparing;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.dialect.Dialects;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.http.server.PathContainer;
import org.springframework.web.util.pattern.PathPattern;
import org.springframework.web.util.pattern.PathPatternParser;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The committed {@code docs/openapi.json}, as a judge of answers. */
public final class ApiDocument {

    private record Route(PathPattern path, JsonNode operations) {}

    /** While the document is being written anew, the old one is no judge. */
    private static final boolean UPDATING = Boolean.getBoolean("hotcart.docs.update");

    private static final JsonNode PROBLEM =
            Json.parse(Json.json("{'content':{'application/problem+json':{'schema':{'$ref':'#/$defs/Problem'}}}}"));

    private static final class Committed {
        static final ApiDocument DOCUMENT = new ApiDocument();
    }

    private final SchemaRegistry registry = SchemaRegistry.withDefaultDialect(
            Dialects.getOpenApi31(),
            builder -> builder.schemaRegistryConfig(
                    SchemaRegistryConfig.builder().formatAssertionsEnabled(true).build()));
    private final Map<JsonNode, Schema> compiled = new ConcurrentHashMap<>();
    private final JsonNode schemas;
    private final List<Route> routes;

    private ApiDocument() {
        JsonNode document = new JsonMapper().readTree(Project.ROOT.resolve("docs/openapi.json"));
        // Each answer's schema is compiled on its own, with the shared ones as its $defs.
        document.findParents("$ref")
                .forEach(parent -> ((ObjectNode) parent)
                        .put("$ref", parent.get("$ref").asString().replace("#/components/schemas/", "#/$defs/")));
        schemas = document.at("/components/schemas");
        // Clients must expect new fields, but the shop must declare all that it sends.
        schemas.valueStream()
                .filter(schema -> schema.has("properties"))
                .forEach(schema -> ((ObjectNode) schema).put("additionalProperties", false));
        routes = document.get("paths")
                .propertyStream()
                .map(path -> new Route(PathPatternParser.defaultInstance.parse(path.getKey()), path.getValue()))
                .sorted(comparing(Route::path, PathPattern.SPECIFICITY_COMPARATOR))
                .toList();
    }

    public static ApiDocument committed() {
        return Committed.DOCUMENT;
    }

    static void check(HttpRequest request, Answer answer) {
        String path = request.uri().getRawPath();
        // The answer to a HEAD, and a 304, are the headers of another answer.
        if (UPDATING || !path.startsWith("/api/v1/") || request.method().equals("HEAD") || answer.status() == 304) {
            return;
        }
        List<String> faults = committed()
                .faultsOf(request.method(), path, answer.status(), answer.header("Content-Type"), answer.at(""));
        if (!faults.isEmpty()) {
            throw new AssertionError("docs/openapi.json does not describe this answer (CONTRIBUTING.md says how to"
                    + " update it): " + faults + " in " + answer);
        }
    }

    /** How an answer differs from what is declared. {@code contentType} is empty if there is no body. */
    public List<String> faultsOf(String method, String path, int status, String contentType, JsonNode body) {
        Optional<JsonNode> responses = responsesOf(method, path);
        if (responses.isEmpty() && status < 400) {
            // A route that a test has added. OpenApiTest sees to it that all the shop's own are declared.
            return List.of();
        }
        JsonNode response = responses
                .map(declared -> declared.path(
                        status < 400 || declared.has(Integer.toString(status)) ? Integer.toString(status) : "default"))
                .orElse(PROBLEM);
        if (response.isMissingNode()) {
            return List.of("status " + status + " is not declared");
        }
        if (contentType.isEmpty() && !response.has("content")) {
            return List.of();
        }
        JsonNode content = response.path("content").path(contentType.split(";", 2)[0]);
        if (content.isMissingNode()) {
            return List.of("Content-Type '" + contentType + "' is not declared");
        }
        return contentType.contains("json") ? faultsOf(body, content.get("schema")) : List.of();
    }

    private List<String> faultsOf(JsonNode body, JsonNode schema) {
        return compiled
                .computeIfAbsent(
                        schema, _ -> registry.getSchema(((ObjectNode) schema.deepCopy()).set("$defs", schemas)))
                .validate(body)
                .stream()
                .map(Object::toString)
                .toList();
    }

    private Optional<JsonNode> responsesOf(String method, String path) {
        String operation = method.toLowerCase(Locale.ROOT);
        PathContainer asked = PathContainer.parsePath(path);
        return routes.stream()
                .filter(route ->
                        route.operations().has(operation) && route.path().matches(asked))
                .findFirst()
                .map(route -> route.operations().get(operation).get("responses"));
    }
}
