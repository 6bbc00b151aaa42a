package dev.hotcart.outbox.relay;

import dev.hotcart.outbox.EventType;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.TopicConfig;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param topicPrefix lets several shops share one Kafka; it also prefixes the consumer groups
 * @param partitions of each topic, when the shop creates it
 * @param retention how long Kafka keeps events, when the shop creates the topic
 * @param replicationFactor of each topic, when the shop creates it; by default one for each broker, up to three
 */
@ConfigurationProperties("hotcart.events")
public record OutboxSettings(
        @DefaultValue("hotcart") String topicPrefix,
        @DefaultValue("4") int partitions,
        @DefaultValue("3d") Duration retention,
        @Nullable Short replicationFactor) {

    private static final int SAFE_COPIES = 3;

    public OutboxSettings {
        if (replicationFactor != null && replicationFactor < 1) {
            throw new IllegalArgumentException("HOTCART_EVENTS_REPLICATION_FACTOR must be at least 1");
        }
    }

    public String topicOf(EventType type) {
        return topicPrefix + "." + type.value().substring(0, type.value().indexOf('.'));
    }

    /** The outbox deletes what Kafka has acknowledged, and by Kafka's own defaults one broker alone has it then. */
    NewTopic newTopic(String name, int brokers) {
        short copies = replicationFactor != null ? replicationFactor : (short) Math.clamp(brokers, 1, SAFE_COPIES);
        Map<String, String> configs = new HashMap<>();
        configs.put(TopicConfig.RETENTION_MS_CONFIG, Long.toString(retention.toMillis()));
        if (copies >= SAFE_COPIES) {
            configs.put(TopicConfig.MIN_IN_SYNC_REPLICAS_CONFIG, Integer.toString(copies / 2 + 1));
        }
        return new NewTopic(name, partitions, copies).configs(configs);
    }
}
