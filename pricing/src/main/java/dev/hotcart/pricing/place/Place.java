package dev.hotcart.pricing.place;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where an order is taxed and shipped, spelled so that equal places are equal.
 *
 * @param country a two-letter code, or null if it is not known
 * @param region its code, or else the text in capitals
 */
public record Place(@Nullable String country, @Nullable String region) {

    public static Place parse(String country, @Nullable String region) {
        String code = Countries.find(country).orElse(null);
        if (code == null || region == null || region.isBlank()) {
            return new Place(code, null);
        }
        String name = region.strip().toUpperCase(Locale.ROOT);
        String bare = name.startsWith(code + "-") ? name.substring(code.length() + 1) : name;
        return new Place(code, Regions.find(code, bare).orElse(bare));
    }

    public boolean hasKnownRegion() {
        return country != null
                && region != null
                && Regions.find(country, region).isPresent();
    }

    /** The next larger region, and then the whole country. */
    public Optional<Place> surrounding() {
        return country == null || region == null
                ? Optional.empty()
                : Optional.of(
                        new Place(country, Regions.parentOf(country, region).orElse(null)));
    }
}
