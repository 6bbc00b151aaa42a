package dev.hotcart.outbox;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.common.AsString;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An event as it travels: a Kafka record's JSON value.
 *
 * @param id the same in every delivery
 * @param key the aggregate; first deliveries are in order for each key
 * @param version of the aggregate after the change
 * @param traceparent only if the change was traced
 */
public record Event<T>(
        @AsString long id,
        String type,
        int schemaVersion,
        String key,
        long version,
        Instant occurredAt,
        T data,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String traceparent) {

    /** The highest version of each key among these events. */
    public static Map<String, Long> latestVersions(List<? extends Event<?>> events) {
        return events.stream().collect(toMap(Event::key, Event::version, Math::max));
    }
}
