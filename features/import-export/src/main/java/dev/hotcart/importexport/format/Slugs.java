package dev.hotcart.importexport.format;

import dev.hotcart.common.Sha256;
import java.util.Locale;
import java.util.regex.Pattern;
import org.springframework.util.StringUtils;

/** Makes handles and SKUs from names. They are stored, so their form is permanent. */
public final class Slugs {
    private static final int MAX_LENGTH = 64;
    private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

    private Slugs() {}

    /** One that would be too long ends in a hash of all of it. */
    public static String of(String text) {
        String slug = StringUtils.trimTrailingCharacter(
                StringUtils.trimLeadingCharacter(
                        SEPARATORS.matcher(text.toLowerCase(Locale.ROOT)).replaceAll("-"), '-'),
                '-');
        return !slug.isEmpty() && slug.length() <= MAX_LENGTH ? slug : withHash(slug, text);
    }

    public static String withHash(String slug, String source) {
        String hash = Sha256.hexOf(source).substring(0, 8);
        int keep = Math.min(slug.length(), MAX_LENGTH - hash.length() - 1);
        return keep == 0
                ? hash
                : slug.substring(0, Character.isHighSurrogate(slug.charAt(keep - 1)) ? keep - 1 : keep) + "-" + hash;
    }
}
