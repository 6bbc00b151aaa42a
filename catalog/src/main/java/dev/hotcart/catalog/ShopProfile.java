package dev.hotcart.catalog;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The shop's brand and its pages, as other modules see them. */
public interface ShopProfile {
    /** From memory, and up to a second old. */
    Brand brand();

    /** The brand's, or else the configured one. */
    String name();

    /** From memory, and up to a second old. Null if the shop has no terms. */
    @Nullable
    Long termsVersion();

    /** From MySQL, in the caller's transaction if there is one. */
    @Nullable
    Long readTermsVersion();

    Optional<ShopPage> page(String handle);

    List<String> pageHandles();
}
