package dev.hotcart.pricing;

import org.jspecify.annotations.Nullable;

/** Where tax is owed. Both are codes, and the country is null if it is not known. */
public record TaxArea(@Nullable String country, @Nullable String region) {}
