package dev.hotcart.catalog;

import java.util.regex.Pattern;

/** What a reader sees of a SKU. The column {@code variant.appearance} works out the same. */
public final class Appearance {

    /** Unicode's default ignorable code points and annotation marks, spelled out so that no upgrade changes them. */
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\x{AD}\\x{34F}\\x{61C}\\x{115F}\\x{1160}\\x{17B4}\\x{17B5}\\x{180B}-\\x{180F}"
                    + "\\x{200B}-\\x{200F}\\x{202A}-\\x{202E}\\x{2060}-\\x{206F}\\x{3164}\\x{FE00}-\\x{FE0F}\\x{FEFF}"
                    + "\\x{FFA0}\\x{FFF0}-\\x{FFFB}\\x{1BCA0}-\\x{1BCA3}\\x{1D173}-\\x{1D17A}\\x{E0000}-\\x{E0FFF}]");

    private static final Pattern SPACES =
            Pattern.compile("[ \\x{A0}\\x{1680}\\x{2000}-\\x{200A}\\x{202F}\\x{205F}\\x{2800}\\x{3000}]+");

    private Appearance() {}

    public static String of(String sku) {
        return SPACES.matcher(INVISIBLE.matcher(sku).replaceAll(""))
                .replaceAll(" ")
                .trim();
    }
}
