package dev.hotcart.outbox;

import java.util.List;

/**
 * Declare one as a bean to see the events of every type and topic, just before they go to Kafka. All events wait for it,
 * and for as long as it throws, so it only takes notes in MySQL. Whoever knows its types uses an {@link EventConsumer}.
 */
public interface EventTap {
    /**
     * Runs in no transaction, and never in a rehearsal.
     *
     * @param events each an {@link Event} in JSON, in order for each key. Any may come again, even on two instances at once
     */
    void accept(List<String> events);
}
