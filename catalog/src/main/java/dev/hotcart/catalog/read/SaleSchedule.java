package dev.hotcart.catalog.read;

import static java.util.Comparator.comparing;

import dev.hotcart.catalog.DropTerms;
import dev.hotcart.catalog.Sale;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a SKU's sales and drop mean at one moment. Product details and checkout both ask here, so they agree. */
public record SaleSchedule(
        @Nullable Sale running,
        @Nullable Sale runningOrNext,
        @Nullable Instant heldUntil,
        @Nullable DropTerms drop) {
    public static SaleSchedule of(List<Sale> sales, @Nullable List<DropTerms> drops, Instant now) {
        List<Sale> ahead = sales.stream()
                .filter(sale -> sale.endsAt().isAfter(now))
                .sorted(comparing(Sale::startsAt))
                .toList();
        Sale first = ahead.isEmpty() ? null : ahead.getFirst();
        DropTerms drop = drops == null
                ? null
                : drops.stream()
                        .filter(each -> !each.hasEnded(now))
                        .min(comparing(DropTerms::startsAt))
                        .orElse(null);

        Instant opensAt = first != null && ahead.stream().anyMatch(Sale::holdBack) ? first.startsAt() : now;
        if (drop != null && drop.startsAt().isAfter(opensAt)) {
            opensAt = drop.startsAt();
        }
        return new SaleSchedule(
                first == null || first.startsAt().isAfter(now) ? null : first,
                first,
                opensAt.isAfter(now) ? opensAt : null,
                drop);
    }

    /** A sale never raises a price. */
    public long price(long regularPrice) {
        return running == null ? regularPrice : Math.min(running.price(), regularPrice);
    }
}
