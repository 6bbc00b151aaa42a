package dev.hotcart.outbox.consume;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.hotcart.common.monitoring.Traces;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.outbox.Event;
import dev.hotcart.outbox.EventConsumer;
import dev.hotcart.outbox.EventType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.json.JsonMapper;

/** One {@link EventConsumer} at work: it reads payloads and applies each event once. */
final class Subscription<T> {

    /** Without the annotation, Jackson would buffer all the other fields before it dropped them. */
    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Heading(String type, int schemaVersion) {}

    private record Shape(int schemaVersion, JavaType event) {}

    private final EventConsumer<T> consumer;
    private final JsonMapper json;
    private final AppliedEvents applied;
    private final Transactions transactions;
    private final Traces traces;
    private final Map<String, Shape> shapes = new HashMap<>();

    Subscription(
            EventConsumer<T> consumer,
            JsonMapper json,
            AppliedEvents applied,
            Transactions transactions,
            Traces traces) {
        this.traces = traces;
        this.consumer = consumer;
        this.json = json;
        this.applied = applied;
        this.transactions = transactions;
        for (Class<? extends T> data : consumer.types()) {
            EventType type = data.getAnnotation(EventType.class);
            shapes.put(
                    type.value(),
                    new Shape(type.schemaVersion(), json.getTypeFactory().constructParametricType(Event.class, data)));
        }
    }

    String name() {
        return consumer.name();
    }

    boolean canWait() {
        return consumer.canWait();
    }

    EventType anyType() {
        return consumer.types().getFirst().getAnnotation(EventType.class);
    }

    void apply(List<String> payloads) {
        List<Event<T>> events =
                payloads.stream().map(this::read).flatMap(Optional::stream).toList();
        if (events.isEmpty()) {
            return;
        }
        transactions.run(() -> {
            List<Event<T>> fresh = applied.keepFresh(name(), events);
            if (!fresh.isEmpty()) {
                traces.spanEach("consume " + name(), fresh, Event::traceparent, () -> {
                    consumer.handler().accept(fresh);
                    return true;
                });
            }
        });
    }

    private Optional<Event<T>> read(String payload) {
        Heading heading = json.readValue(payload, Heading.class);
        Shape shape = shapes.get(requireNonNull(heading.type(), "The event has no type"));
        if (shape == null) {
            return Optional.empty();
        }
        if (heading.schemaVersion() > shape.schemaVersion()) {
            throw new IllegalArgumentException(
                    "Schema version " + heading.schemaVersion() + " of " + heading.type() + " is newer than this shop");
        }
        return Optional.of(json.readValue(payload, shape.event()));
    }
}
