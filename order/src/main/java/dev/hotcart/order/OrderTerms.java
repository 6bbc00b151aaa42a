package dev.hotcart.order;

import dev.hotcart.common.Amount;
import dev.hotcart.common.AsString;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/**
 * All that a buyer says about an order but its lines.
 *
 * @param expectedTotal refuses the order if it would cost anything else
 * @param shippingMethodId null for the cheapest that serves {@code shipTo}
 */
public record OrderTerms(
        @Amount @Nullable Long expectedTotal,
        @Valid @Nullable Address shipTo,
        @AsString @Nullable Long pickupStoreId,
        @Size(max = 100) @Nullable String coupon,
        @AsString @Nullable Long shippingMethodId,

        @Schema(description = "Of the page terms, which the buyer accepts") @Positive @Nullable
        Long termsVersion) {

    public static final OrderTerms NONE = new OrderTerms(null, null, null, null, null, null);
}
