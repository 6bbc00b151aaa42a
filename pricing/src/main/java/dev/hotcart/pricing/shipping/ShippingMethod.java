package dev.hotcart.pricing.shipping;

import static java.util.Comparator.comparing;

import dev.hotcart.common.AsString;
import dev.hotcart.pricing.ShippingMethodDraft;
import dev.hotcart.pricing.place.Countries;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * @param countries two-letter codes, or null for all
 * @param bands lightest first
 */
public record ShippingMethod(
        @AsString long id,
        String name,
        long price,
        @Nullable List<String> countries,
        List<ShippingMethodDraft.Band> bands,
        @Nullable Long freeFrom,
        long version) {

    public static ShippingMethod of(long id, ShippingMethodDraft draft, long version) {
        return new ShippingMethod(
                id,
                draft.name(),
                draft.price(),
                draft.countries() == null
                        ? null
                        : draft.countries().stream()
                                .map(Countries::codeOf)
                                .distinct()
                                .toList(),
                draft.bands() == null
                        ? List.of()
                        : draft.bands().stream()
                                .sorted(comparing(ShippingMethodDraft.Band::overGrams))
                                .toList(),
                draft.freeFrom(),
                version);
    }

    public boolean repeatsAWeight() {
        return bands.stream()
                        .map(ShippingMethodDraft.Band::overGrams)
                        .distinct()
                        .count()
                < bands.size();
    }

    boolean serves(@Nullable String country) {
        return countries == null || (country != null && countries.contains(country));
    }

    /** Before any coupon. */
    long priceOf(Parcel parcel) {
        if (freeFrom != null && parcel.value() >= freeFrom) {
            return 0;
        }
        return bands.reversed().stream()
                .filter(band -> parcel.grams() > band.overGrams())
                .findFirst()
                .map(ShippingMethodDraft.Band::price)
                .orElse(price);
    }
}
