package dev.hotcart.aftersale;

import dev.hotcart.common.AsString;
import dev.hotcart.common.Sku;
import dev.hotcart.outbox.EventType;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.List;

/** A change in a return. The event's key is the return's id. */
public sealed interface ReturnEvent {
    @Schema(name = "ReturnLine")
    record Units(
            @Sku String sku,
            @NotNull @Min(1) @Max(1_000_000) Integer quantity) {}

    @EventType("return.requested")
    record Requested(
            @AsString long returnId,
            @AsString long orderId,
            @AsString long customerId,
            List<Units> lines) implements ReturnEvent {}

    @EventType("return.received")
    record Received(
            @AsString long returnId,
            @AsString long orderId,
            @AsString long customerId,
            @AsString long refundId,
            boolean restocked)
            implements ReturnEvent {}

    @EventType("return.declined")
    record Declined(
            @AsString long returnId,
            @AsString long orderId,
            @AsString long customerId) implements ReturnEvent {}
}
