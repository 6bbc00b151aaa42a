package dev.hotcart.pricing;

import dev.hotcart.pricing.coupon.CouponCodes;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One order's use of a coupon. A code is permanent, so it is all that the order has to keep. */
public record CouponUse(String code, long customerId) {

    /** Spells the code as it is looked up, so that equal uses are equal. */
    public CouponUse {
        code = CouponCodes.keyOf(code);
    }

    /** Empty if the buyer typed no code. */
    public static Optional<CouponUse> of(@Nullable String typed, long customerId) {
        return Optional.ofNullable(typed)
                .map(code -> new CouponUse(code, customerId))
                .filter(use -> !use.code.isEmpty());
    }
}
