package dev.hotcart.pricing.shipping;

/**
 * What a shipping method charges by.
 *
 * @param value the discounted subtotal
 * @param free whether a coupon pays for shipping
 */
public record Parcel(long grams, long value, boolean free) {}
