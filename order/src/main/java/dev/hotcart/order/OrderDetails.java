package dev.hotcart.order;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.common.AsString;
import dev.hotcart.pricing.Quote;
import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An order as it stands. Its amounts are those of the {@link Quote} that it was placed with.
 *
 * @param refunded what has gone back or is due to
 */
@Schema(name = "Order")
@JsonInclude(JsonInclude.Include.NON_NULL)
public record OrderDetails(
        @AsString long id,
        @AsString long customerId,
        OrderStatus status,
        List<Line> lines,
        long total,
        String currency,
        Instant createdAt,
        Instant expiresAt,
        @Nullable Address shipTo,
        @AsString @Nullable Long pickupStoreId,
        @Nullable String shipmentNumber,
        List<Step> history,
        long subtotal,
        long discount,
        long shipping,
        long tax,
        long shippingTax,
        long shippingTotal,
        @Nullable String coupon,
        @AsString @Nullable Long shippingMethodId,
        @Nullable String shippingMethodName,
        long refunded,
        @Nullable String carrier,
        @Nullable String trackingNumber,
        @Nullable String trackingUrl,

        @Schema(description = "Present if the buyer has disputed the payment at their bank") @Nullable
        DisputeStatus dispute,

        @Schema(description = "Of the terms that the buyer accepted") @Nullable
        Long termsVersion) {
    /** When it first had this status. */
    public Optional<Instant> timeOf(OrderStatus reached) {
        return history.stream()
                .filter(step -> step.status() == reached)
                .map(Step::at)
                .findFirst();
    }

    @Schema(name = "OrderLine")
    public record Line(
            String sku,
            String name,
            long unitPrice,
            int quantity,
            Map<String, String> options,
            long discount,
            long tax,
            long total,
            int refundedQuantity,

            @Schema(description = "Absent in orders of earlier releases")
            @JsonInclude(JsonInclude.Include.NON_NULL)
            @Nullable
            BigDecimal taxPercent) {}

    @Schema(name = "OrderStep")
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Step(
            OrderStatus status,
            Instant at,

            @Schema(description = "The person or API key that did it. Absent for a payment, and for a close")
            @AsString
            @Nullable
            Long by,

            @Schema(description = "Present in a step that corrected the address, and left the status as it was")
            @Nullable
            Boolean addressChanged) {
        public Step(OrderStatus status, Instant at, @Nullable Long by) {
            this(status, at, by, null);
        }
    }
}
