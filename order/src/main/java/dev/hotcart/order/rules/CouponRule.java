package dev.hotcart.order.rules;

import static java.util.Objects.requireNonNull;

import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.RowsLocked;
import dev.hotcart.customer.Customers;
import dev.hotcart.order.CheckoutRule;
import dev.hotcart.pricing.CouponBatch;
import dev.hotcart.pricing.CouponUse;
import dev.hotcart.pricing.Coupons;
import dev.hotcart.pricing.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import org.springframework.core.annotation.Order;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A coupon is used no more often than it allows, in all and by each person. */
@Component
@Order(100)
public class CouponRule implements CheckoutRule {

    private final Coupons coupons;
    private final JdbcClient jdbc;
    private final Customers customers;

    CouponRule(Coupons coupons, JdbcClient jdbc, Customers customers) {
        this.coupons = coupons;
        this.jdbc = jdbc;
        this.customers = customers;
    }

    public static Optional<Problem> refusalOf(CouponUse use, CouponBatch uses) {
        return use.personId() == Customers.GUEST && uses.limitsEachPerson(use.code())
                ? Optional.of(
                        Customers.accountRequired("This coupon is limited for each person, so it needs an account."))
                : uses.judge(use).map(Refusal::toProblem);
    }

    @Override
    public Round load(List<Purchase> batch, boolean lock) {
        List<Purchase> withCode = batch.stream()
                .filter(purchase -> purchase.basket().coupon() != null)
                .toList();
        if (withCode.isEmpty()) {
            return UNCONCERNED;
        }
        LongUnaryOperator people =
                customers.peopleOf(withCode.stream().map(Purchase::customerId).toList());
        CouponBatch uses = coupons.load(
                withCode.stream()
                        .flatMap(purchase -> useBy(purchase, people).stream())
                        .toList(),
                lock);
        return new Round() {
            @Override
            public Optional<Problem> judge(Purchase purchase) {
                return useBy(purchase, people).flatMap(use -> refusalOf(use, uses));
            }

            @Override
            public void take(Purchase purchase, long orderId) {
                useBy(purchase, people).ifPresent(uses::take);
            }

            @Override
            public void store() {
                coupons.store(uses);
            }
        };
    }

    @Override
    public void release(List<Long> orderIds) {
        Map<Long, String> codes = new HashMap<>();
        Map<Long, Long> customerIds = new HashMap<>();
        jdbc.sql("SELECT id, coupon, customer_id FROM orders WHERE id IN (:ids) AND coupon IS NOT NULL")
                .param("ids", orderIds)
                .query(row -> {
                    codes.put(row.getLong(1), row.getString(2));
                    customerIds.put(row.getLong(1), row.getLong(3));
                });
        LongUnaryOperator people = customers.peopleOf(customerIds.values());
        Map<Long, CouponUse> uses = new HashMap<>();
        codes.forEach((id, code) ->
                uses.put(id, new CouponUse(code, people.applyAsLong(requireNonNull(customerIds.get(id))))));
        try {
            coupons.release(uses.values());
        } catch (RowsLocked locked) {
            uses.values().removeIf(use -> !locked.keys().contains(use.code()));
            throw new RowsLocked(uses.keySet());
        }
    }

    private static Optional<CouponUse> useBy(Purchase purchase, LongUnaryOperator people) {
        return Optional.ofNullable(purchase.basket().coupon())
                .flatMap(code -> CouponUse.of(code, people.applyAsLong(purchase.customerId())));
    }
}
