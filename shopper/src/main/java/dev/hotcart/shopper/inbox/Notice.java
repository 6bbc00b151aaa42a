package dev.hotcart.shopper.inbox;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.common.AsString;
import dev.hotcart.order.OrderEvent;
import dev.hotcart.outbox.Event;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What a customer is told of an order's event. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record Notice(
        String type,
        @AsString long orderId,
        Instant occurredAt,
        @Nullable String shipmentNumber) {

    static Notice of(Event<OrderEvent> event) {
        String shipmentNumber = event.data() instanceof OrderEvent.Shipped shipped ? shipped.shipmentNumber() : null;
        return new Notice(event.type(), event.data().orderId(), event.occurredAt(), shipmentNumber);
    }
}
