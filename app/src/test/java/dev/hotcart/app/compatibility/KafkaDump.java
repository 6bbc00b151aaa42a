package dev.hotcart.app.compatibility;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.hotcart.testkit.Backends;
import dev.hotcart.testkit.Json;
import dev.hotcart.testkit.Topic;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Kafka's records, one on each line. No offsets are kept, so whoever loads them gets each event again. */
final class KafkaDump {

    private static final List<String> TOPICS =
            List.of("catalog", "customer", "drop", "inventory", "order", "pricing", "refund", "wishlist");

    private KafkaDump() {}

    static void save(Backends backends, Path file) throws IOException {
        Files.write(
                file,
                TOPICS.stream()
                        .flatMap(topic -> backends.topic(topic).payloads().stream())
                        .toList());
    }

    static void load(Path file, Backends backends) {
        try {
            group(Files.readAllLines(file), event -> field(event, "type").split("\\.", 2)[0])
                    .forEach((name, events) -> fill(backends.topic(name), events));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void fill(Topic topic, List<String> events) {
        topic.create();
        group(events, event -> field(event, "key")).forEach((key, own) -> topic.send(key, own.toArray(String[]::new)));
    }

    private static Map<String, List<String>> group(List<String> events, Function<String, String> by) {
        return events.stream().collect(groupingBy(by, LinkedHashMap::new, toList()));
    }

    private static String field(String event, String name) {
        return Json.parse(event).get(name).asString();
    }
}
