package dev.hotcart.outbox.relay;

/** A Kafka record to be. */
public record Message(String topic, String key, String payload) {}
