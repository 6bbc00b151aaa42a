package dev.hotcart.catalog;

/** What the catalog takes, for the API's validation and for an import that fits a file to it. */
public final class CatalogLimits {
    public static final int NAME_LENGTH = 200;
    public static final int VARIANTS = 100;
    public static final int OPTIONS = 10;
    public static final int GRAMS = 100_000_000;
    public static final int IMAGES = 250;
    public static final int IMAGE_URL_LENGTH = 1_000;
    public static final String IMAGE_URL = "(https?://|/)\\S+";
    public static final int CATEGORIES = 1_000;
    public static final int SALES_OF_A_SKU = 20;

    private CatalogLimits() {}
}
