package dev.hotcart.aftersale.invoice;

import dev.hotcart.pricing.TaxArea;
import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * An invoice or a credit note.
 *
 * @param sourceId the order's id, or the refund's
 * @param buyer null once erased
 * @param day of the payment or the refund, in the shop's zone
 */
record Document(
        long id,
        Kind kind,
        long number,
        long sourceId,
        long orderId,
        @Nullable Buyer buyer,
        LocalDate day,
        Contents contents) {
    @Schema(name = "DocumentKind")
    enum Kind {
        INVOICE("INV", "Invoice"),
        CREDIT_NOTE("CN", "Credit note");

        final String prefix;
        final String title;

        Kind(String prefix, String title) {
            this.prefix = prefix;
            this.title = title;
        }
    }

    record Buyer(long customerId, String address) {}

    /** It is stored as JSON, so its names are permanent. {@code seller} is null if the shop had named none yet. */
    record Contents(@Nullable String seller, TaxArea area, String currency, List<Item> items) {}

    @Schema(name = "DocumentRate")
    record Rate(
            @Schema(description = "Null in an order of an earlier release") @Nullable
            BigDecimal percent,

            long net,
            long tax) {}

    String name() {
        return String.format(Locale.ROOT, "%s-%06d", kind.prefix, number);
    }

    List<Rate> rates() {
        Map<@Nullable BigDecimal, Rate> sums =
                new TreeMap<>(Comparator.nullsFirst(Comparator.<BigDecimal>naturalOrder()));
        contents.items()
                .forEach(item -> sums.merge(
                        item.percent(),
                        new Rate(item.percent(), item.total() - item.tax(), item.tax()),
                        (one, other) -> new Rate(one.percent(), one.net() + other.net(), one.tax() + other.tax())));
        return List.copyOf(sums.values());
    }
}
