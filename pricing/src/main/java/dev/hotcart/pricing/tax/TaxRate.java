package dev.hotcart.pricing.tax;

import dev.hotcart.common.AsString;
import dev.hotcart.pricing.TaxRateDraft;
import dev.hotcart.pricing.arithmetic.Percents;
import dev.hotcart.pricing.arithmetic.Shares;
import dev.hotcart.pricing.place.Countries;
import dev.hotcart.pricing.place.Place;
import java.math.BigDecimal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** @param country a two-letter code */
public record TaxRate(
        @AsString long id,
        String name,
        String country,
        @Nullable String region,
        @Nullable String taxCategory,
        BigDecimal percent,
        boolean included) {

    /** What a rate applies to. No two rates have the same. */
    record Scope(Place place, String category) {

        /** A category ignores case and outer spaces, and is empty for none. */
        static String categoryOf(@Nullable String text) {
            return text == null ? "" : text.strip().toUpperCase(Locale.ROOT);
        }
    }

    public TaxRate {
        percent = Percents.plain(percent);
    }

    public static TaxRate of(long id, TaxRateDraft draft) {
        return new TaxRate(
                id,
                draft.name(),
                Countries.codeOf(draft.country()),
                stripToNull(draft.region()),
                stripToNull(draft.taxCategory()),
                Percents.of(draft.percent()),
                draft.included());
    }

    Scope scope() {
        return new Scope(Place.parse(country, region), Scope.categoryOf(taxCategory));
    }

    Taxed apply(long amount) {
        if (included) {
            return new Taxed(Shares.of(amount, percent, Percents.HUNDRED.add(percent)), amount);
        }
        long tax = Shares.of(amount, percent, Percents.HUNDRED);
        return new Taxed(tax, amount + tax);
    }

    private static @Nullable String stripToNull(@Nullable String text) {
        return text == null || text.isBlank() ? null : text.strip();
    }
}
