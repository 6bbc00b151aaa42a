package dev.hotcart.pricing.place;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Where an order is taxed and shipped, spelled so that equal places are equal.
 *
 * @param country a two-letter code, or null if it is not known
 */
public record Place(@Nullable String country, @Nullable String region) {

    /** A region ignores case and outer spaces, and its country's prefix: {@code ca-on} is {@code ON}. */
    public static Place parse(String country, @Nullable String region) {
        String code = Countries.find(country).orElse(null);
        if (code == null || region == null || region.isBlank()) {
            return new Place(code, null);
        }
        String name = region.strip().toUpperCase(Locale.ROOT);
        return new Place(code, name.startsWith(code + "-") ? name.substring(code.length() + 1) : name);
    }

    public Place wholeCountry() {
        return new Place(country, null);
    }
}
