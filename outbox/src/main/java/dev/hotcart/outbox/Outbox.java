package dev.hotcart.outbox;

import dev.hotcart.common.Ids;
import dev.hotcart.outbox.relay.Message;
import dev.hotcart.outbox.relay.OutboxSettings;
import dev.hotcart.outbox.relay.OutboxTable;
import java.util.List;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.util.Assert;
import tools.jackson.databind.json.JsonMapper;

/** Publishes events by writing them in the caller's transaction. */
@Component
public class Outbox {

    private final OutboxTable table;
    private final OutboxSettings settings;
    private final JsonMapper json;
    private final Ids ids;

    Outbox(OutboxTable table, OutboxSettings settings, JsonMapper json, Ids ids) {
        this.table = table;
        this.settings = settings;
        this.json = json;
        this.ids = ids;
    }

    /** Call it while holding the aggregates' locks: that is what puts the rows of one key in order. */
    public void publish(List<Change> changes) {
        Assert.state(
                TransactionSynchronizationManager.isActualTransactionActive(),
                "An event needs the transaction of its change");
        table.append(changes.stream().map(this::toMessage).toList());
    }

    public void publish(Change change) {
        publish(List.of(change));
    }

    /** How many events Kafka has yet to acknowledge. */
    public long backlog() {
        return table.size();
    }

    private Message toMessage(Change change) {
        EventType type = change.data().getClass().getAnnotation(EventType.class);
        Event<Object> event = new Event<>(
                ids.next(),
                type.value(),
                type.schemaVersion(),
                change.key(),
                change.version(),
                change.occurredAt(),
                change.data(),
                change.traceParent());
        return new Message(settings.topicOf(type), change.key(), json.writeValueAsString(event));
    }
}
