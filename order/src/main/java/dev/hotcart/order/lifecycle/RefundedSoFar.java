package dev.hotcart.order.lifecycle;

import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.Column;
import jakarta.persistence.Embeddable;
import java.util.HashMap;
import java.util.Map;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/** @param units by SKU; null until the first refund of a part */
@Embeddable
record RefundedSoFar(
        @Column(name = "refunded_amount") long amount,

        @Column(name = "refunded_units") @JdbcTypeCode(SqlTypes.JSON) @Nullable
        Map<String, Integer> units,

        @Column(name = "refunded_shipping") boolean shipping) {

    boolean isNothing() {
        return units == null;
    }

    int unitsOf(String sku) {
        return units == null ? 0 : units.getOrDefault(sku, 0);
    }

    RefundedSoFar plus(RefundDecision.Granted refund) {
        Map<String, Integer> all = new HashMap<>(requireNonNullElse(units, Map.of()));
        refund.lines().forEach(line -> all.merge(line.sku(), line.quantity(), Integer::sum));
        return new RefundedSoFar(amount + refund.amount(), all, shipping || refund.shipping());
    }
}
