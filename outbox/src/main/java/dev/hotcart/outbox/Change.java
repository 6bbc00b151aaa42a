package dev.hotcart.outbox;

import java.time.Instant;

/** What happened to an aggregate. {@code data} is a record that has an {@link EventType}. */
public record Change(String key, long version, Instant occurredAt, Object data) {}
