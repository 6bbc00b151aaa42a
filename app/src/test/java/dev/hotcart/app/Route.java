package dev.hotcart.app;

import dev.hotcart.testkit.TestShop;
import java.util.List;
import java.util.Locale;
import tools.jackson.databind.JsonNode;

/** An operation of the shop's OpenAPI document. The path is below {@code /api/v1}. */
record Route(String method, String path, JsonNode operation) {

    static JsonNode document(TestShop shop) {
        return shop.visitor().getRoot("/v3/api-docs").expect(200).at("");
    }

    static List<Route> all(TestShop shop) {
        return document(shop)
                .get("paths")
                .propertyStream()
                .flatMap(path -> path.getValue()
                        .propertyStream()
                        .map(method -> new Route(
                                method.getKey().toUpperCase(Locale.ROOT),
                                path.getKey().substring("/api/v1".length()),
                                method.getValue())))
                .toList();
    }

    String samplePath() {
        return path.replaceAll("\\{\\w+}", "1");
    }

    @Override
    public String toString() {
        return method + " " + path;
    }
}
