package dev.hotcart.pricing.coupon;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.hotcart.common.AsString;
import dev.hotcart.common.Shares;
import dev.hotcart.pricing.Refusal;
import dev.hotcart.pricing.arithmetic.Percents;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A coupon gives exactly one of a percent, an amount and free shipping. Each condition is null for none.
 *
 * @param uses by orders that were not cancelled or closed
 * @param everUsed by any orders
 * @param version counts edits, and not uses
 */
public record Coupon(
        @AsString long id,
        String code,
        @Nullable BigDecimal percentOff,
        @Nullable Long amountOff,
        boolean freeShipping,
        @Nullable Set<String> skus,
        @Nullable Long minSubtotal,
        @Nullable Instant startsAt,
        @Nullable Instant endsAt,
        @Nullable Integer maxUses,
        @Nullable Integer maxUsesPerCustomer,
        long uses,
        @JsonIgnore long everUsed,
        long version) {

    public boolean covers(String sku) {
        return skus == null || skus.contains(sku);
    }

    /** The minimum is for the whole basket, before the discount. */
    public Optional<Refusal.Condition> unmetBy(long subtotal, boolean coversALine, Instant now) {
        if (hasEnded(now)) {
            return Optional.of(Refusal.Condition.ENDED);
        }
        if (startsAt != null && now.isBefore(startsAt)) {
            return Optional.of(Refusal.Condition.NOT_STARTED);
        }
        if (!coversALine) {
            return Optional.of(Refusal.Condition.NO_COVERED_SKU);
        }
        return minSubtotal != null && subtotal < minSubtotal
                ? Optional.of(Refusal.Condition.BELOW_MINIMUM)
                : Optional.empty();
    }

    public long discountOn(long covered) {
        if (percentOff != null) {
            return Shares.of(covered, percentOff, Percents.HUNDRED);
        }
        return amountOff == null ? 0 : Math.min(amountOff, covered);
    }

    public boolean allowsInAll(long count) {
        return maxUses == null || count <= maxUses;
    }

    public boolean allowsOneCustomer(long count) {
        return maxUsesPerCustomer == null || count <= maxUsesPerCustomer;
    }

    boolean hasEnded(Instant now) {
        return endsAt != null && !now.isBefore(endsAt);
    }
}
