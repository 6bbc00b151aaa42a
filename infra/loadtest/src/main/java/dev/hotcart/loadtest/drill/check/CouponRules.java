package dev.hotcart.loadtest.drill.check;

import dev.hotcart.loadtest.drill.history.Call;
import dev.hotcart.loadtest.drill.history.Request;
import dev.hotcart.loadtest.drill.traffic.Shelf;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** P12: the coupon's uses are never exceeded, and never refused while some are left. */
record CouponRules(Evidence evidence, Verdict verdict) {

    /** A cancellation is timed before its commit, which gives the use back. */
    private static final Duration TIME_TO_COMMIT = Duration.ofSeconds(2);

    void check() {
        List<Books.Order> orders = evidence.books().orders().stream()
                .filter(Books.Order::hasCoupon)
                .toList();
        long kept = orders.stream().filter(order -> order.endedAt() == null).count();
        verdict.expect(kept <= Shelf.COUPON_USES, "P12", "too many orders keep the coupon", kept);
        verdict.expect(
                kept == evidence.books().couponUses(),
                "P12",
                kept + " orders keep the coupon, but its uses are",
                evidence.books().couponUses());
        evidence.history()
                .of(Request.Order.class)
                .filter(call -> call.text("code").equals("coupon-used-up"))
                .forEach(call -> {
                    long held = orders.stream()
                            .filter(order -> mayHaveHeldAUse(order, call))
                            .count();
                    verdict.expect(held >= Shelf.COUPON_USES, "P12", "only " + held + " uses were taken", call);
                });
    }

    private boolean mayHaveHeldAUse(Books.Order order, Call<?> during) {
        Instant endedAt = order.endedAt();
        return !order.createdAt().isAfter(during.answeredAt())
                && (endedAt == null
                        || evidence.timeline()
                                .deadline(endedAt, endedAt.plus(TIME_TO_COMMIT), TIME_TO_COMMIT)
                                .isAfter(during.sentAt()));
    }
}
