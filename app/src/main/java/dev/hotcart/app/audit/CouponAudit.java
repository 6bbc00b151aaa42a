package dev.hotcart.app.audit;

import dev.hotcart.order.OrderBooks;
import dev.hotcart.pricing.CouponCount;
import dev.hotcart.pricing.Coupons;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** A coupon's counters equal its orders, and are within its limits. It reads in the caller's transaction. */
@Component
class CouponAudit {

    private static final CouponCount UNUSED = new CouponCount(0, 0, 0, true);

    private final Coupons coupons;
    private final OrderBooks orders;

    CouponAudit(Coupons coupons, OrderBooks orders) {
        this.coupons = coupons;
        this.orders = orders;
    }

    Stream<AuditReport.Violation> violations() {
        Map<String, CouponCount> counted = coupons.counted();
        Map<String, OrderBooks.CouponOrders> ordered = orders.ordersByCoupon();
        return Stream.concat(counted.keySet().stream(), ordered.keySet().stream())
                .distinct()
                .flatMap(code -> faults(
                                counted.getOrDefault(code, UNUSED),
                                ordered.getOrDefault(code, new OrderBooks.CouponOrders(0, 0)))
                        .map(fault -> new AuditReport.Violation("coupons", code, fault)));
    }

    private static Stream<String> faults(CouponCount counted, OrderBooks.CouponOrders orders) {
        List<String> faults = new ArrayList<>();
        if (counted.uses() != orders.count()) {
            faults.add("uses is " + counted.uses() + ", but " + orders.count() + " orders hold it");
        }
        if (counted.usesOfCustomers() != orders.count() || counted.mostOfOneCustomer() != orders.mostOfOneCustomer()) {
            faults.add("its customers' counts differ from their orders");
        }
        if (!counted.withinLimits()) {
            faults.add("was used more often than it allows");
        }
        return faults.stream();
    }
}
