package dev.hotcart.app.compatibility;

import static java.util.Objects.requireNonNull;

import dev.hotcart.testkit.Client;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * What the release said while its data was made.
 *
 * @param ids by the names that {@link Trading} gave them
 * @param tokens by the names of the people
 */
record Notes(Instant stoppedAt, Map<String, String> ids, Map<String, String> tokens, List<Reading> readings) {

    /** A GET and its answer. */
    record Reading(String by, String path, JsonNode answer) {}

    String id(String name) {
        return requireNonNull(ids.get(name), name);
    }

    Client person(String name, Client visitor) {
        return visitor.as(id(name), requireNonNull(tokens.get(name), name));
    }
}
