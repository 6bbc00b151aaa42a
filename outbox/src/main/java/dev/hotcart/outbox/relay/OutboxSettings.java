package dev.hotcart.outbox.relay;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param topicPrefix lets several shops share one Kafka; it also prefixes the consumer groups
 * @param partitions of each topic, when the shop creates it
 * @param retention how long Kafka keeps events, when the shop creates the topic
 */
@ConfigurationProperties("hotcart.events")
public record OutboxSettings(
        @DefaultValue("hotcart") String topicPrefix,
        @DefaultValue("4") int partitions,
        @DefaultValue("3d") Duration retention) {}
