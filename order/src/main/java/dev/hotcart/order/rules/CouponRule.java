package dev.hotcart.order.rules;

import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.RowsLocked;
import dev.hotcart.order.CheckoutRule;
import dev.hotcart.pricing.CouponBatch;
import dev.hotcart.pricing.CouponUse;
import dev.hotcart.pricing.Coupons;
import dev.hotcart.pricing.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.core.annotation.Order;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A coupon is used no more often than it allows, in all and by each customer. */
@Component
@Order(100)
class CouponRule implements CheckoutRule {

    private final Coupons coupons;
    private final JdbcClient jdbc;

    CouponRule(Coupons coupons, JdbcClient jdbc) {
        this.coupons = coupons;
        this.jdbc = jdbc;
    }

    @Override
    public Round load(List<Purchase> batch, boolean lock) {
        List<CouponUse> wanted =
                batch.stream().flatMap(purchase -> useBy(purchase).stream()).toList();
        if (wanted.isEmpty()) {
            return UNCONCERNED;
        }
        CouponBatch uses = coupons.load(wanted, lock);
        return new Round() {
            @Override
            public Optional<Problem> judge(Purchase purchase) {
                return useBy(purchase).flatMap(uses::judge).map(Refusal::toProblem);
            }

            @Override
            public void take(Purchase purchase, long orderId) {
                useBy(purchase).ifPresent(uses::take);
            }

            @Override
            public void store() {
                coupons.store(uses);
            }
        };
    }

    @Override
    public void release(List<Long> orderIds) {
        Map<Long, CouponUse> uses = new HashMap<>();
        jdbc.sql("SELECT id, coupon, customer_id FROM orders WHERE id IN (:ids) AND coupon IS NOT NULL")
                .param("ids", orderIds)
                .query(row -> {
                    uses.put(row.getLong(1), new CouponUse(row.getString(2), row.getLong(3)));
                });
        try {
            coupons.release(uses.values());
        } catch (RowsLocked codes) {
            uses.values().removeIf(use -> !codes.keys().contains(use.code()));
            throw new RowsLocked(uses.keySet());
        }
    }

    private static Optional<CouponUse> useBy(Purchase purchase) {
        return CouponUse.of(purchase.basket().coupon(), purchase.customerId());
    }
}
