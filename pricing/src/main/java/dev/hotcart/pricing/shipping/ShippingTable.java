package dev.hotcart.pricing.shipping;

import static java.util.Comparator.comparingLong;

import dev.hotcart.pricing.Quote;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All the shop's shipping methods. */
public record ShippingTable(List<ShippingMethod> methods) {

    public boolean isEmpty() {
        return methods.isEmpty();
    }

    /** Cheapest first, then oldest. A coupon leaves the order alone, so it does not upgrade anyone who did not ask. */
    public List<Quote.ShippingOption> optionsFor(@Nullable String country, Parcel parcel) {
        return methods.stream()
                .filter(method -> method.serves(country))
                .map(method -> new Quote.ShippingOption(method.id(), method.name(), method.priceOf(parcel)))
                .sorted(comparingLong(Quote.ShippingOption::price).thenComparingLong(Quote.ShippingOption::id))
                .map(option -> parcel.free() ? new Quote.ShippingOption(option.id(), option.name(), 0) : option)
                .toList();
    }

    /** Whether some country would get a price that a method for all countries does not give. */
    public boolean dependsOnCountry(Parcel parcel, @Nullable Long chosenId) {
        List<ShippingMethod> candidates = methods.stream()
                .filter(method -> chosenId == null || method.id() == chosenId)
                .toList();
        return lowestPrice(candidates.stream(), parcel)
                < lowestPrice(candidates.stream().filter(method -> method.serves(null)), parcel);
    }

    private static long lowestPrice(Stream<ShippingMethod> methods, Parcel parcel) {
        return methods.mapToLong(method -> parcel.free() ? 0 : method.priceOf(parcel))
                .min()
                .orElse(Long.MAX_VALUE);
    }
}
