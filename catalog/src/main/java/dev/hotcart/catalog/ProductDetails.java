package dev.hotcart.catalog;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.common.AsString;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A product at one moment. Shoppers see none that is a draft or archived. */
@Schema(name = "Product")
public record ProductDetails(
        @AsString long id,
        String name,
        String description,
        @AsString @Nullable Long categoryId,
        List<String> images,
        List<Variant> variants,
        long version,
        @Nullable String taxCategory,
        String handle,
        @Nullable String descriptionHtml,
        boolean draft,
        boolean archived) {

    /**
     * @param price what a unit costs now: while a sale runs, the lower of its price and the regular one
     * @param compareAtPrice what it used to cost, which is shown and never charged
     * @param sale the one that is running, or else the next
     * @param heldUntil when the variant can be ordered again, if a sale or a drop holds it back
     * @param taxCategory null if it has its product's
     * @param drop the one that is running or coming
     */
    public record Variant(
            String sku,
            long price,
            long regularPrice,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Long compareAtPrice,

            Map<String, String> options,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Sale sale,

            boolean onSale,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Instant heldUntil,

            @Nullable Integer weightGrams,
            @Nullable String taxCategory,
            boolean taxable,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            DropTerms drop) {}
}
