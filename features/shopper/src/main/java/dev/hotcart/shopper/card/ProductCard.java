package dev.hotcart.shopper.card;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.catalog.Catalog;
import dev.hotcart.catalog.ProductDetails;
import dev.hotcart.common.AsString;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Of a product that is no longer sold, only the id is left. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ProductCard(
        @AsString long productId,
        boolean forSale,
        @Nullable String name,

        @Schema(description = "Of the cheapest variant, now") @Nullable
        Long price) {

    public static ProductCard of(long productId, Catalog catalog) {
        return catalog.product(productId)
                .map(product -> new ProductCard(productId, true, product.name(), lowestPrice(product)))
                .orElseGet(() -> new ProductCard(productId, false, null, null));
    }

    private static long lowestPrice(ProductDetails product) {
        return product.variants().stream()
                .mapToLong(ProductDetails.Variant::price)
                .min()
                .orElseThrow();
    }
}
