package dev.hotcart.webhooks.delivery;

import dev.hotcart.common.AsString;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One event on its way to one webhook. */
@Schema(name = "WebhookDelivery")
record Delivery(
        @AsString long id,

        @Schema(description = "Sent as `webhook-id`") @AsString
        long eventId,

        String type,
        State state,
        Instant createdAt,

        @Schema(description = "The earliest time of its next attempt") @Nullable
        Instant dueAt,

        @Schema(description = "Since it was made, or last sent again")
        int attempts,

        @Nullable Instant attemptedAt,

        @Schema(description = "The HTTP status that its last attempt got") @Nullable
        Integer status,

        @Schema(description = "Why its last attempt failed") @Nullable
        String error) {

    enum State {
        PENDING,
        DELIVERED,
        FAILED
    }
}
