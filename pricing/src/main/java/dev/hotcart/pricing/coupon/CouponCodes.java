package dev.hotcart.pricing.coupon;

import java.security.SecureRandom;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How codes are spelled, compared and made up. */
public final class CouponCodes {

    static final int MAX_LENGTH = 64;

    /** Ten of 31 characters are about 50 bits. Those that are misread for each other are left out. */
    private static final String ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

    private static final int RANDOM_LENGTH = 10;

    static final int MAX_PREFIX_LENGTH = MAX_LENGTH - RANDOM_LENGTH - 1;

    private static final SecureRandom RANDOM = new SecureRandom();

    private CouponCodes() {}

    /** What a code is stored and looked up by, so this form is permanent. It is empty for no code. */
    public static String keyOf(@Nullable String code) {
        return code == null ? "" : tidy(code).toUpperCase(Locale.ROOT);
    }

    /** A code copied from a mail often brings a no-break space along. */
    static String tidy(String code) {
        return code.replace('\u00A0', ' ').strip();
    }

    static boolean isTypable(String code) {
        return !code.isEmpty()
                && code.length() <= MAX_LENGTH
                && code.codePoints()
                        .noneMatch(character ->
                                Character.isISOControl(character) || Character.getType(character) == Character.FORMAT);
    }

    static String random(String prefix) {
        StringBuilder code = new StringBuilder(prefix.endsWith("-") ? prefix : prefix + "-");
        RANDOM.ints(RANDOM_LENGTH, 0, ALPHABET.length()).forEach(index -> code.append(ALPHABET.charAt(index)));
        return code.toString();
    }
}
