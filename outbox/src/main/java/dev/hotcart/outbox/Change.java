package dev.hotcart.outbox;

import dev.hotcart.common.monitoring.Traces;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What happened to an aggregate.
 *
 * @param data a record that has an {@link EventType}
 * @param traceParent the trace that the event's consumers continue
 */
public record Change(
        String key,
        long version,
        Instant occurredAt,
        Object data,
        @Nullable String traceParent) {

    /** In the trace of the request that this thread serves. */
    public Change(String key, long version, Instant occurredAt, Object data) {
        this(key, version, occurredAt, data, Traces.currentParent());
    }
}
