package dev.hotcart.pricing;

import dev.hotcart.pricing.coupon.CouponCodes;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One order's use of a coupon, by a person who may have several accounts. A code is permanent, so it is all that the order has to keep. */
public record CouponUse(String code, long personId) {

    /** Spells the code as it is looked up, so that equal uses are equal. */
    public CouponUse {
        code = CouponCodes.keyOf(code);
    }

    /** Empty if the buyer typed no code. */
    public static Optional<CouponUse> of(@Nullable String typed, long personId) {
        return Optional.ofNullable(typed)
                .map(code -> new CouponUse(code, personId))
                .filter(use -> !use.code.isEmpty());
    }
}
