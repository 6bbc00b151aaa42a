package dev.hotcart.catalog.browse;

import static java.util.Comparator.comparing;

import dev.hotcart.catalog.Sale;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a SKU's sales mean at one moment. Product details and checkout both ask here, so they cannot disagree. */
record SaleSchedule(
        @Nullable Sale running,
        @Nullable Sale runningOrNext,
        @Nullable Instant heldUntil) {

    static SaleSchedule of(String sku, List<Sale> sales, Instant now) {
        List<Sale> ahead = sales.stream()
                .filter(sale -> sale.sku().equals(sku) && sale.endsAt().isAfter(now))
                .sorted(comparing(Sale::startsAt))
                .toList();
        if (ahead.isEmpty()) {
            return new SaleSchedule(null, null, null);
        }
        Sale first = ahead.getFirst();
        if (!first.startsAt().isAfter(now)) {
            return new SaleSchedule(first, first, null);
        }
        return new SaleSchedule(null, first, ahead.stream().anyMatch(Sale::holdBack) ? first.startsAt() : null);
    }

    /** A sale never raises a price. */
    long price(long regularPrice) {
        return running == null ? regularPrice : Math.min(running.price(), regularPrice);
    }
}
