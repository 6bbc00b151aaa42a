package dev.hotcart.pricing;

import dev.hotcart.pricing.coupon.CouponCodes;

/** One order's use of a coupon. A code is permanent, so it is all that the order has to keep. */
public record CouponUse(String code, long customerId) {

    /** Spells the code as it is looked up, so that equal uses are equal. */
    public CouponUse {
        code = CouponCodes.keyOf(code);
    }
}
