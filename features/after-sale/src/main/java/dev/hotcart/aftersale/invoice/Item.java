package dev.hotcart.aftersale.invoice;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A row of an invoice or a credit note.
 *
 * @param position of the invoice's row that it is, or credits
 * @param sku null for shipping
 * @param percent null if the order did not record it
 * @param total with its tax
 */
record Item(
        int position,
        @Nullable String sku,
        String name,
        int quantity,
        long unitPrice,
        long discount,
        @Nullable BigDecimal percent,
        long tax,
        long total) {}
