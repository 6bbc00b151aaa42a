package dev.hotcart.outbox.call;

import dev.hotcart.common.AsString;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A call as the admin sees it. */
record OwedCall(
        @AsString long id,
        String queue,

        @Schema(description = "JSON that says what the call is about")
        String payload,

        Instant createdAt,

        @Schema(description = "Null while it is being made, or parked") @Nullable
        Instant dueAt,

        @Schema(description = "Whether it waits for an admin to retry or discard it")
        boolean parked,

        int failures,

        @Schema(description = "Why its last attempt failed") @Nullable
        String error) {}
