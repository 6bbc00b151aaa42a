package dev.hotcart.catalog;

import dev.hotcart.common.AsString;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A price for one SKU, from {@code startsAt} up to but not including {@code endsAt}. */
public record Sale(
        @AsString long id,
        String sku,
        long price,
        Instant startsAt,
        Instant endsAt,
        @Nullable Integer limitPerCustomer,
        boolean holdBack) {}
