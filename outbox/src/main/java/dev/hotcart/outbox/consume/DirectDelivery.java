package dev.hotcart.outbox.consume;

import dev.hotcart.common.capacity.Chore;
import dev.hotcart.outbox.relay.Message;
import dev.hotcart.outbox.relay.OutboxSettings;
import dev.hotcart.outbox.relay.OutboxTable;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Profile;
import org.springframework.stereotype.Component;

/** Takes Kafka's place in a rehearsal, which must write to no topic: events go from the outbox straight to the consumers. */
@Component
@Profile("rehearsal")
class DirectDelivery {

    private static final int ROWS_PER_ROUND = 1_000;

    private final OutboxTable table;
    private final Subscriptions subscriptions;

    DirectDelivery(OutboxTable table, Subscriptions subscriptions) {
        this.table = table;
        this.subscriptions = subscriptions;
    }

    @Bean
    Chore delivering(OutboxSettings settings) {
        return new Chore("direct-delivery", table.relayPace(), () -> {
            List<OutboxTable.Row> rows = table.oldest(ROWS_PER_ROUND);
            table.delete(rows);
            for (Subscription<?> subscription : subscriptions.all()) {
                String topic = settings.topicOf(subscription.anyType());
                subscription.apply(rows.stream()
                        .map(OutboxTable.Row::message)
                        .filter(message -> message.topic().equals(topic))
                        .map(Message::payload)
                        .toList());
            }
        });
    }
}
