package dev.hotcart.outbox.consume;

import dev.hotcart.common.Problem;
import dev.hotcart.common.monitoring.Traces;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.outbox.EventConsumer;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** All consumers of this application, by name. */
@Component
class Subscriptions {

    private final Map<String, Subscription<?>> byName = new LinkedHashMap<>();

    Subscriptions(
            ObjectProvider<EventConsumer<?>> consumers,
            JsonMapper json,
            AppliedEvents applied,
            Transactions transactions,
            Traces traces) {
        consumers.forEach(consumer ->
                byName.put(consumer.name(), new Subscription<>(consumer, json, applied, transactions, traces)));
    }

    Collection<Subscription<?>> all() {
        return byName.values();
    }

    Subscription<?> named(String name) {
        return Optional.ofNullable(byName.get(name)).orElseThrow(() -> Problem.notFound("consumer"));
    }
}
