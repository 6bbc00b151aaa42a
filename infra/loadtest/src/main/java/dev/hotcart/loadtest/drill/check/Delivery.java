package dev.hotcart.loadtest.drill.check;

import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One record of one drill on a Kafka topic. */
public record Delivery(String id, String type, String key, long version, JsonNode data) {

    /** Leaves out the poison that a drill has published itself. */
    public static List<Delivery> of(List<ConsumerRecord<String, String>> records) {
        return records.stream()
                .filter(found -> !"poison".equals(found.key()))
                .map(found -> JsonMapper.shared().readTree(found.value()))
                .map(event -> new Delivery(
                        event.path("id").asString(),
                        event.path("type").asString(),
                        event.path("key").asString(),
                        event.path("version").asLong(),
                        event.path("data")))
                .toList();
    }
}
