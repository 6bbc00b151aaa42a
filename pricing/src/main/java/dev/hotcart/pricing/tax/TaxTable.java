package dev.hotcart.pricing.tax;

import dev.hotcart.pricing.place.Place;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All the shop's tax rates, indexed so that a line finds its own in four lookups. */
public final class TaxTable {

    private final List<TaxRate> rates;
    private final Map<TaxRate.Scope, TaxRate> byScope = new HashMap<>();
    private final Set<String> categoriesWithAddedTax = new HashSet<>();

    public TaxTable(List<TaxRate> rates) {
        this.rates = rates;
        for (TaxRate rate : rates) {
            TaxRate.Scope scope = rate.scope();
            byScope.put(scope, rate);
            if (!rate.included() && rate.percent().signum() > 0) {
                categoriesWithAddedTax.add(scope.category());
            }
        }
    }

    public List<TaxRate> rates() {
        return rates;
    }

    /** By the most specific rate: category counts for more than region. */
    public Taxed apply(long amount, Place place, @Nullable String taxCategory) {
        return rateFor(place, TaxRate.Scope.categoryOf(taxCategory))
                .or(() -> rateFor(place, ""))
                .map(rate -> rate.apply(amount))
                .orElseGet(() -> new Taxed(0, amount));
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
                .or(() -> Optional.ofNullable(byScope.get(new TaxRate.Scope(place.wholeCountry(), category))));
    }
}
