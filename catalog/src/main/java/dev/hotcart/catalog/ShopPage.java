package dev.hotcart.catalog;

/** A text that the merchant writes. {@code html} has been cleaned. */
public record ShopPage(String handle, String title, String html, long version) {
    /** The page that buyers must accept. */
    public static final String TERMS = "terms";
}
