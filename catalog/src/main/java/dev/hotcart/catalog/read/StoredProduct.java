package dev.hotcart.catalog.read;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.catalog.DropTerms;
import dev.hotcart.catalog.ProductDetails;
import dev.hotcart.catalog.Sale;
import dev.hotcart.common.AsString;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A product as it is cached. It holds the coming sales too, so the details change at their edges with no reload. */
public record StoredProduct(
        @AsString long id,
        String name,
        String description,
        @AsString @Nullable Long categoryId,
        List<String> images,
        List<StoredVariant> variants,

        long version,
        @Nullable String taxCategory,
        @Nullable String handle,
        @Nullable String descriptionHtml,
        boolean draft,
        boolean archived) {

    record StoredVariant(
            String sku,
            int position,
            long price,
            Map<String, String> options,
            List<Sale> sales,
            @Nullable Integer weightGrams,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Long compareAtPrice,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String taxCategory,
            // A copy that format 2 left in Redis has no such field, and one drop at most.
            @Nullable Boolean taxable,

            @JsonInclude(JsonInclude.Include.NON_NULL)
            @JsonAlias("drop")
            @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
            @Nullable
            List<DropTerms> drops) {}

    public ProductDetails at(Instant now) {
        List<ProductDetails.Variant> shown = variants.stream()
                .sorted(Comparator.comparingInt(StoredVariant::position))
                .map(variant -> {
                    SaleSchedule schedule = SaleSchedule.of(variant.sales(), variant.drops(), now);
                    return new ProductDetails.Variant(
                            variant.sku(),
                            schedule.price(variant.price()),
                            variant.price(),
                            variant.compareAtPrice(),
                            variant.options(),
                            schedule.runningOrNext(),
                            schedule.running() != null,
                            schedule.heldUntil(),
                            variant.weightGrams(),
                            variant.taxCategory(),
                            !Boolean.FALSE.equals(variant.taxable()),
                            schedule.drop());
                })
                .toList();
        return new ProductDetails(
                id,
                name,
                description,
                categoryId,
                images,
                shown,
                version,
                taxCategory,
                handle == null ? Handles.implicit(id) : handle,
                descriptionHtml,
                draft,
                archived);
    }
}
