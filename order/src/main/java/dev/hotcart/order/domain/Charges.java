package dev.hotcart.order.domain;

import dev.hotcart.pricing.Quote;
import org.jspecify.annotations.Nullable;

/** The quote that an order was placed with, but for its lines. No later rule changes it. */
public record Charges(
        long subtotal,
        long discount,
        long shipping,
        long tax,
        long total,
        String currency,
        long shippingTax,
        long shippingTotal,
        @Nullable String coupon,
        @Nullable Long shippingMethodId,
        @Nullable String shippingMethodName) {

    public static Charges of(Quote quote) {
        return new Charges(
                quote.subtotal(),
                quote.discount(),
                quote.shipping(),
                quote.tax(),
                quote.total(),
                quote.currency(),
                quote.shippingTax(),
                quote.shippingTotal(),
                quote.coupon(),
                quote.shippingMethodId(),
                quote.shippingMethodName());
    }
}
