package dev.hotcart.shopper.inbox;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.common.AsString;
import dev.hotcart.order.OrderEvent;
import dev.hotcart.outbox.Event;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What a customer is told of an event. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record Notice(
        String type,
        @AsString @Nullable Long orderId,
        Instant occurredAt,
        @Nullable String shipmentNumber,
        @AsString @Nullable Long dropId,
        @Nullable String reason) {
    static Notice ofOrder(Event<OrderEvent> event) {
        String shipmentNumber = event.data() instanceof OrderEvent.Shipped shipped ? shipped.shipmentNumber() : null;
        return new Notice(event.type(), event.data().orderId(), event.occurredAt(), shipmentNumber, null, null);
    }

    static Notice ofDraw(Event<DrawResult> event) {
        return switch (event.data()) {
            case DrawResult.Won won ->
                new Notice(event.type(), won.orderId(), event.occurredAt(), null, won.dropId(), null);
            case DrawResult.Lost lost ->
                new Notice(event.type(), null, event.occurredAt(), null, lost.dropId(), lost.reason());
        };
    }
}
