package dev.hotcart.order;

import dev.hotcart.common.Amount;
import dev.hotcart.common.AsString;
import jakarta.validation.Valid;
import org.jspecify.annotations.Nullable;

/**
 * All that a buyer says about an order but its lines.
 *
 * @param expectedTotal refuses the order if it would cost anything else
 */
public record OrderTerms(
        @Amount @Nullable Long expectedTotal,
        @Valid @Nullable Address shipTo,
        @AsString @Nullable Long pickupStoreId) {

    public static final OrderTerms NONE = new OrderTerms(null, null, null);
}
