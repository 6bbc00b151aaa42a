package dev.hotcart.pricing.place;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** What is left of a place's name without case, accents, spaces and punctuation. */
final class Spelling {
    private static final Pattern IGNORED = Pattern.compile("[\\p{M}\\p{Z}\\s.,'’()-]");

    private Spelling() {}

    static String fold(String name) {
        String upper = Normalizer.normalize(name, Normalizer.Form.NFKD).toUpperCase(Locale.ROOT);
        return IGNORED.matcher(upper.replace("&", "AND").replace("SAINT ", "ST "))
                .replaceAll("");
    }
}
