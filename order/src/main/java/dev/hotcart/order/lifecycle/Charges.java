package dev.hotcart.order.lifecycle;

import jakarta.persistence.Column;
import jakarta.persistence.Embeddable;
import org.jspecify.annotations.Nullable;

/**
 * The quote that an order was placed with, but for its lines. No later rule changes it.
 *
 * @param subtotal null in an order of format 1
 */
@Embeddable
record Charges(
        @Column(updatable = false) @Nullable Long subtotal,
        @Column(updatable = false) long discount,
        @Column(updatable = false) long shipping,
        @Column(updatable = false) long tax,
        @Column(updatable = false) long total,
        @Column(updatable = false) String currency,
        @Column(updatable = false) long shippingTax,
        @Column(updatable = false) long shippingTotal,
        @Column(updatable = false) @Nullable String coupon,
        @Column(updatable = false) @Nullable Long shippingMethodId,
        @Column(updatable = false) @Nullable String shippingMethodName) {}
