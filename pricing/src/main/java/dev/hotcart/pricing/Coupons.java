package dev.hotcart.pricing;

import static java.util.stream.Collectors.toSet;

import dev.hotcart.common.capacity.RowsLocked;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.pricing.coupon.Coupon;
import dev.hotcart.pricing.coupon.CouponTable;
import dev.hotcart.pricing.coupon.UseCounts;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.springframework.dao.OptimisticLockingFailureException;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.util.Assert;

/**
 * Counts the uses of coupons, for checkout. A coupon spans SKUs, so no stock row guards it: its own row does, and
 * whoever changes a customer's count holds that row first. To avoid deadlocks, lock stock before coupons. A row
 * that stays locked makes them throw {@link RowsLocked} with its code.
 */
@Service
public class Coupons {

    private final CouponTable table;
    private final UseCounts counts;

    Coupons(CouponTable table, UseCounts counts) {
        this.table = table;
        this.counts = counts;
    }

    /**
     * Reads the coupons that these uses name, and makes no query for none.
     *
     * @param lock for the attempt after a lost race: nothing can then change them before {@link #store}
     */
    public CouponBatch load(Collection<CouponUse> wanted, boolean lock) {
        Set<String> keys = wanted.stream().map(CouponUse::code).collect(toSet());
        if (lock) {
            counts.lock(keys);
        }
        Map<String, Coupon> byKey = table.byKeys(keys, false);
        return new CouponBatch(byKey, counts.of(limitedPerCustomer(wanted, byKey)));
    }

    /**
     * Stores what the batch took, in the caller's transaction.
     *
     * @throws OptimisticLockingFailureException if an admin has edited one of the coupons since it was loaded, or
     *     another batch has left too few uses. {@link Transactions} then runs the work again
     */
    public void store(CouponBatch batch) {
        requireTransaction();
        if (!counts.takeInAll(batch.takenByKey(), batch.byKey())) {
            throw new OptimisticLockingFailureException("A coupon was edited or used up meanwhile");
        }
        counts.addForCustomers(batch.taken());
        // Under the coupons' locks, this sees every batch that took a use before ours. Mostly there was none.
        Set<CouponUse> limited = limitedPerCustomer(batch.taken().keySet(), batch.byKey());
        if (limited.isEmpty() || batch.isAloneIn(table.byKeys(batch.takenByKey().keySet(), false))) {
            return;
        }
        counts.of(limited).forEach((use, count) -> {
            if (!batch.couponOf(use).allowsOneCustomer(count)) {
                throw new OptimisticLockingFailureException("A customer used a coupon elsewhere meanwhile");
            }
        });
    }

    /** Gives back one use for each element, in the transaction that cancels or closes their orders. */
    public void release(Collection<CouponUse> uses) {
        requireTransaction();
        SortedMap<String, Long> byKey = new TreeMap<>();
        Map<CouponUse, Long> byCustomer = new HashMap<>();
        for (CouponUse use : uses) {
            byKey.merge(use.code(), 1L, Long::sum);
            byCustomer.merge(use, -1L, Long::sum);
        }
        counts.returnInAll(byKey);
        counts.addForCustomers(byCustomer);
    }

    /** Each coupon that has uses, by its code as the shop spells it. It reads in the caller's transaction. */
    public Map<String, CouponCount> counted() {
        return counts.all();
    }

    private static Set<CouponUse> limitedPerCustomer(Collection<CouponUse> uses, Map<String, Coupon> byKey) {
        return uses.stream()
                .filter(use -> {
                    Coupon coupon = byKey.get(use.code());
                    return coupon != null && coupon.maxUsesPerCustomer() != null;
                })
                .collect(toSet());
    }

    private static void requireTransaction() {
        Assert.state(
                TransactionSynchronizationManager.isActualTransactionActive(),
                "A use needs the transaction of its order");
    }
}
