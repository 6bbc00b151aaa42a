package dev.hotcart.labs.obvious;

import dev.hotcart.labs.rig.OrderForm;
import dev.hotcart.labs.rig.Seller;
import dev.hotcart.labs.rig.Toolbox;
import java.util.concurrent.CompletionException;
import org.springframework.kafka.KafkaException;

/** Commits the order, and then sends its event to Kafka. */
public record CommitThenPublish(Toolbox tools) implements Seller {
    @Override
    public boolean order(OrderForm order) {
        if (!new RowLock(tools).order(order)) {
            return false;
        }
        try {
            tools.kafka()
                    .sendDefault("Customer " + order.customerId() + " ordered " + order.sku())
                    .join();
        } catch (KafkaException | CompletionException _) {
            // The producer has given up. The order is committed, so the buyer must still hear "yes".
        }
        return true;
    }
}
