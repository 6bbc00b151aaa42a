package dev.hotcart.order.domain;

import java.util.HashMap;
import java.util.Map;

/** What an order's refunds add up to. {@code units} are by SKU. */
public record RefundedSoFar(long amount, Map<String, Integer> units, boolean shipping) {

    static final RefundedSoFar NOTHING = new RefundedSoFar(0, Map.of(), false);

    RefundedSoFar plus(RefundDecision.Granted refund) {
        Map<String, Integer> all = new HashMap<>(units);
        refund.lines().forEach(line -> all.merge(line.sku(), line.quantity(), Integer::sum));
        return new RefundedSoFar(amount + refund.amount(), all, shipping || refund.shipping());
    }
}
