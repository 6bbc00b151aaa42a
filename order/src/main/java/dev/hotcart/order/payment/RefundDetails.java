package dev.hotcart.order.payment;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.common.AsString;
import dev.hotcart.order.RefundReason;
import dev.hotcart.order.RefundedLine;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Money that must go back, or has: a payment that paid for nothing, or all or part of an order. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(name = "Refund")
record RefundDetails(
        @AsString long id,

        @Schema(description = "Absent only if the order was free") @Nullable
        String paymentId,

        String orderId,
        long amount,
        String currency,
        RefundReason reason,
        RefundStatus status,

        @Schema(description = "When the payment came, or the free order was refunded")
        Instant receivedAt,

        @Schema(description = "When the refund was made") Instant createdAt,

        @Schema(description = "For a refund of an order, but not in lists") @Nullable
        List<RefundedLine> lines,

        @Schema(description = "For a refund of an order") @Nullable
        Boolean shipping,

        @Schema(description = "For a refund of an order") @Nullable
        Boolean restocked,

        @Schema(description = "The person or API key that made it. Absent if the shop did") @AsString @Nullable
        Long by,

        @Schema(description = "Why the provider could not send it. It then stays due until it is retried or settled")
        @Nullable
        String failure) {}
