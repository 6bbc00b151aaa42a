package dev.hotcart.catalog;

import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The terms on which a SKU is sold at one moment.
 *
 * @param price the lower of the running sale's and the regular one
 * @param sale the one that is running
 * @param heldUntil set while a coming sale or drop holds the SKU back
 * @param taxCategory the variant's, or else its product's
 * @param weightGrams of one unit; 0 if it was never given
 * @param drop the one that is running or coming
 */
public record Offer(
        String sku,
        long productId,
        String name,
        long price,
        @Nullable Sale sale,
        @Nullable Instant heldUntil,
        Map<String, String> options,
        @Nullable String taxCategory,
        boolean taxable,
        int weightGrams,
        @Nullable DropTerms drop) {}
