package dev.hotcart.pricing.tax;

import dev.hotcart.common.AsString;
import dev.hotcart.common.Problem;
import dev.hotcart.pricing.TaxRateDraft;
import dev.hotcart.pricing.arithmetic.Percents;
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
        boolean included,
        long version) {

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

    public static TaxRate of(long id, TaxRateDraft draft, long version) {
        Place place = Place.parse(draft.country(), draft.region());
        if (place.region() != null && !place.hasKnownRegion()) {
            throw Problem.invalid("region", "must be the ISO 3166-2 code or the name of a region of the country");
        }
        return new TaxRate(
                id,
                draft.name(),
                Countries.codeOf(draft.country()),
                place.region(),
                stripToNull(draft.taxCategory()),
                Percents.of(draft.percent()),
                draft.included(),
                version);
    }

    Scope scope() {
        return new Scope(Place.parse(country, region), Scope.categoryOf(taxCategory));
    }

    Levy levy() {
        return percent.signum() == 0 ? Levy.NONE : new Levy(percent, included);
    }

    private static @Nullable String stripToNull(@Nullable String text) {
        return text == null || text.isBlank() ? null : text.strip();
    }
}
