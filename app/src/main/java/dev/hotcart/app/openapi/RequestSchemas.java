package dev.hotcart.app.openapi;

import io.swagger.v3.core.util.Json31;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** Finds the names of the schemas that request bodies use, at any depth. */
final class RequestSchemas {

    private RequestSchemas() {}

    static Set<String> of(OpenAPI document) {
        Set<String> names = new HashSet<>();
        document.getPaths().values().stream()
                .flatMap(path -> path.readOperations().stream())
                .map(Operation::getRequestBody)
                .filter(Objects::nonNull)
                .forEach(body -> collect(body, document, names));
        return names;
    }

    private static void collect(Object part, OpenAPI document, Set<String> names) {
        for (String reference : Json31.mapper().valueToTree(part).findValuesAsText("$ref")) {
            String name = RecordLabels.nameOf(reference);
            if (names.add(name)) {
                collect(
                        Objects.requireNonNull(
                                document.getComponents().getSchemas().get(name), name),
                        document,
                        names);
            }
        }
    }
}
