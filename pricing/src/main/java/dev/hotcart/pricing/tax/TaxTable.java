package dev.hotcart.pricing.tax;

import static java.util.Comparator.comparingLong;

import dev.hotcart.pricing.place.Place;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** All the shop's tax rates, indexed  so that a line finds its own in a few lookups. */
public final class TaxTable {

    private final List<TaxRate> rates;
    private final Map<TaxRate.Scope, TaxRate> byScope = new HashMap<>();
    private final Set<String> categoriesWithAddedTax = new HashSet<>();
    private final Set<Place> places = new HashSet<>();
    private final Set<String> countriesWithRegions = new HashSet<>();

    public TaxTable(List<TaxRate> rates) {
        this.rates = rates;
        for (TaxRate rate : rates) {
            TaxRate.Scope scope = rate.scope();
            // Of two stored spellings of one region, the newer counts.
            byScope.merge(scope, rate, BinaryOperator.maxBy(comparingLong(TaxRate::id)));
            if (rate.region() != null) {
                places.add(scope.place());
                countriesWithRegions.add(rate.country());
            }
            if (!rate.included() && rate.percent().signum() > 0) {
                categoriesWithAddedTax.add(scope.category());
            }
        }
    }

    public List<TaxRate> rates() {
        return rates;
    }

    /** By the most specific rate: category counts for more than region. */
    public Levy levyOn(Place place, @Nullable String taxCategory) {
        return rates.isEmpty()
                ? Levy.NONE
                : rateFor(place, TaxRate.Scope.categoryOf(taxCategory))
                        .or(() -> rateFor(place, ""))
                        .map(TaxRate::levy)
                        .orElse(Levy.NONE);
    }

    public boolean hasRegionsIn(@Nullable String country) {
        return countriesWithRegions.contains(country);
    }

    /** Whether its country has regional rates, and it names no region of that country. */
    public boolean lacksRegion(Place place) {
        return countriesWithRegions.contains(place.country()) && !places.contains(place) && !place.hasKnownRegion();
    }

    /** Whether a rate with exactly this category, or with none, raises prices in some country. */
    public boolean addsSomewhereTo(@Nullable String taxCategory) {
        return categoriesWithAddedTax.contains(TaxRate.Scope.categoryOf(taxCategory));
    }

    /** Another rate with the same scope. */
    public Optional<TaxRate> rivalOf(TaxRate rate) {
        return Optional.ofNullable(byScope.get(rate.scope())).filter(other -> other.id() != rate.id());
    }

    private Optional<TaxRate> rateFor(Place place, String category) {
        return Optional.ofNullable(byScope.get(new TaxRate.Scope(place, category)))
                .or(() -> place.surrounding().flatMap(larger -> rateFor(larger, category)));
    }
}
