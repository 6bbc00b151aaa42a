package dev.hotcart.pricing;

import static java.util.Objects.requireNonNull;

import dev.hotcart.pricing.coupon.Coupon;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.springframework.util.Assert;

/** The coupons that a batch of requests names, and the uses that it has taken so far. It belongs to one thread. */
public final class CouponBatch {

    private final Map<String, Coupon> byKey;
    private final Map<CouponUse, Long> usedBefore;
    private final SortedMap<String, Long> takenByKey = new TreeMap<>();
    private final Map<CouponUse, Long> taken = new HashMap<>();

    CouponBatch(Map<String, Coupon> byKey, Map<CouponUse, Long> usedBefore) {
        this.byKey = byKey;
        this.usedBefore = usedBefore;
    }

    /** Refuses a use that would pass a limit, counting those that this batch has taken. */
    public Optional<Refusal> judge(CouponUse use) {
        Coupon coupon = byKey.get(use.code());
        if (coupon == null) {
            return Optional.of(new Refusal.UnknownCoupon());
        }
        if (!coupon.allowsInAll(coupon.uses() + takenByKey.getOrDefault(use.code(), 0L) + 1)) {
            return Optional.of(new Refusal.CouponUsedUp(false));
        }
        if (!coupon.allowsOneCustomer(usedBefore.getOrDefault(use, 0L) + taken.getOrDefault(use, 0L) + 1)) {
            return Optional.of(new Refusal.CouponUsedUp(true));
        }
        return Optional.empty();
    }

    public boolean limitsEachPerson(String code) {
        Coupon coupon = byKey.get(code);
        return coupon != null && !coupon.allowsOneCustomer(Long.MAX_VALUE);
    }

    /** In memory, until {@link Coupons#store}. */
    public void take(CouponUse use) {
        Assert.state(judge(use).isEmpty(), "A use is judged before it is taken");
        takenByKey.merge(use.code(), 1L, Long::sum);
        taken.merge(use, 1L, Long::sum);
    }

    /** Whether these coupons, as they are once the batch is stored, have had no other use since it read them. */
    boolean isAloneIn(Map<String, Coupon> stored) {
        return takenByKey.entrySet().stream()
                .allMatch(ours -> requireNonNull(stored.get(ours.getKey())).everUsed()
                        == requireNonNull(byKey.get(ours.getKey())).everUsed() + ours.getValue());
    }

    Map<String, Coupon> byKey() {
        return byKey;
    }

    Coupon couponOf(CouponUse use) {
        return requireNonNull(byKey.get(use.code()));
    }

    SortedMap<String, Long> takenByKey() {
        return takenByKey;
    }

    Map<CouponUse, Long> taken() {
        return taken;
    }
}
