package dev.hotcart.infra;

import java.util.List;

public enum KafkaTopology {
    /** One broker. */
    SINGLE,
    /** Three brokers, each also a controller. */
    CLUSTER;

    public static KafkaTopology parse(String label) {
        return Labels.parse(label, "Kafka", List.of(values()));
    }

    /** The name in flags. */
    public String label() {
        return Labels.of(this);
    }
}
