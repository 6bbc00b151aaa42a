package dev.hotcart.pricing.place;

import static dev.hotcart.pricing.place.Spelling.fold;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a country by its ISO 3166 code of two or three letters, or by its English name. */
public final class Countries {

    /** Names in common use that the JDK spells another way. */
    private static final Map<String, String> OTHER_NAMES = Map.of(
            "UK", "GB",
            "Great Britain", "GB",
            "United States of America", "US",
            "Czech Republic", "CZ",
            "Turkey", "TR",
            "Hong Kong", "HK",
            "Macao", "MO",
            "Myanmar", "MM",
            "Ivory Coast", "CI");

    private static final Map<String, String> CODES = index();

    private Countries() {}

    /** Returns the two-letter code. */
    public static Optional<String> find(String text) {
        return Optional.ofNullable(CODES.get(text)).or(() -> Optional.ofNullable(CODES.get(fold(text))));
    }

    public static String codeOf(String text) {
        return find(text)
                .orElseThrow(
                        () -> new IllegalArgumentException("'" + text + "' is no country's ISO code or English name"));
    }

    private static Map<String, String> index() {
        Map<String, String> codes = new HashMap<>();
        OTHER_NAMES.forEach((name, code) -> codes.put(fold(name), code));
        for (String code : Locale.getISOCountries()) {
            Locale country = Locale.of("", code);
            Stream.of(code, country.getISO3Country(), country.getDisplayCountry(Locale.ENGLISH))
                    .forEach(name -> codes.put(fold(name), code));
        }
        return Map.copyOf(codes);
    }
}
