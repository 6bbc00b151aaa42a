package dev.hotcart.pricing;

import dev.hotcart.common.AsString;
import dev.hotcart.outbox.EventType;

/** An admin's change to a rule. */
public sealed interface PricingEvent {

    /** Created, changed or ended. The code is left out, because it is worth money to whoever has it. */
    @EventType("pricing.coupon-changed")
    record CouponChanged(@AsString long couponId) implements PricingEvent {}

    @EventType("pricing.shipping-method-changed")
    record ShippingMethodChanged(@AsString long shippingMethodId, boolean deleted) implements PricingEvent {}

    @EventType("pricing.tax-rate-changed")
    record TaxRateChanged(@AsString long taxRateId, boolean deleted) implements PricingEvent {}
}
