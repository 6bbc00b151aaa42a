package dev.hotcart.outbox;

import java.util.List;
import java.util.function.Consumer;

/**
 * Declare one as a bean to receive events. Each batch is handled in a MySQL transaction that also records it, so what
 * the handler writes there happens exactly once. What it does elsewhere must be safe to repeat.
 *
 * <p>An outage ({@link dev.hotcart.common.Unavailable}) is retried for as long as it lasts. Any other exception sets
 * the event that causes it aside as a dead letter.
 *
 * @param name permanent: it names the Kafka consumer group
 * @param types records with an {@link EventType}, all of one topic; other events are skipped
 * @param canWait whether it lets a crowd at checkout go first, for 15 s at most
 */
public record EventConsumer<T>(
        String name, List<Class<? extends T>> types, Consumer<List<Event<T>>> handler, boolean canWait) {

    public EventConsumer(String name, List<Class<? extends T>> types, Consumer<List<Event<T>>> handler) {
        this(name, types, handler, false);
    }

    public EventConsumer<T> afterAnyRush() {
        return new EventConsumer<>(name, types, handler, true);
    }
}
