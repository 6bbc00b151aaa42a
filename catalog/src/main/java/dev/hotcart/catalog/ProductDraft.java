package dev.hotcart.catalog;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.hotcart.common.Amount;
import dev.hotcart.common.AsString;
import dev.hotcart.common.Sku;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that an admin says about a product. What only {@link ProductDetails} has is ignored, so it can be sent back. */
@JsonIgnoreProperties({"id", "version", "archived"})
public record ProductDraft(
        @Schema(example = "Linen apron") @NotBlank @Size(max = CatalogLimits.NAME_LENGTH)
        String name,

        @Schema(example = "Stonewashed linen, with two pockets.") @Size(max = Description.MAX_LENGTH) @Nullable
        String description,

        @Schema(nullable = true, example = "null") @AsString @Nullable
        Long categoryId,

        @Schema(example = "[]") @Size(max = CatalogLimits.IMAGES) @Nullable
        List<
                        @NotNull @Size(max = CatalogLimits.IMAGE_URL_LENGTH)
                        @Pattern(regexp = CatalogLimits.IMAGE_URL, message = "must be an http(s) URL or a path") String>
                images,

        @NotNull @Size(min = 1, max = CatalogLimits.VARIANTS)
        List<@NotNull @Valid VariantDraft> variants,

        @Schema(
                example = "clothing",
                description = "Picks the tax rate. Left out or null, it stays as it is; an empty one removes it")
        @Size(max = 50)
        @Nullable
        String taxCategory,

        @Schema(example = "linen-apron", description = "Unique. Left out or null, it stays as it is")
        @Pattern(regexp = HANDLE, message = "must be 1 to 255 characters, with no spaces")
        @Nullable
        String handle,

        @Schema(nullable = true, example = "null", description = "Is cleaned, and then gives description too")
        @Size(max = Description.MAX_LENGTH)
        @Nullable
        String descriptionHtml,

        @Schema(example = "false", description = "Hidden, and not for sale. Left out or null, it stays as it is")
        @Nullable
        Boolean draft) {

    public static final String HANDLE = "[^\\p{Cc}\\p{Z}]{1,255}";

    /** The first variant that a buyer could not tell from an earlier one by its options. Those with none go by their SKUs. */
    public Optional<VariantDraft> firstTwin() {
        Set<Map<String, String>> seen = new HashSet<>();
        for (VariantDraft variant : variants) {
            Map<String, String> options = new HashMap<>();
            requireNonNullElse(variant.options(), Map.<String, String>of())
                    .forEach((name, value) -> options.put(
                            name.strip().toLowerCase(Locale.ROOT), value.strip().toLowerCase(Locale.ROOT)));
            if (!options.isEmpty() && !seen.add(options)) {
                return Optional.of(variant);
            }
        }
        return Optional.empty();
    }

    /**
     * @param price the regular price, unless it only repeats what a running sale makes the variant cost
     * @param regularPrice wins over {@code price}, which may then be left out
     */
    @JsonIgnoreProperties({"sale", "onSale", "heldUntil", "drop"})
    public record VariantDraft(
            @Schema(example = "APRON-SAND") @Sku String sku,

            @Schema(example = "3400", requiredMode = Schema.RequiredMode.NOT_REQUIRED) @NotNull @Amount
            Long price,

            @Schema(example = "{\"colour\":\"sand\"}") @Size(max = CatalogLimits.OPTIONS) @Nullable
            Map<@NotBlank @Size(max = 50) String, @NotNull @Size(max = 100) String> options,

            @Schema(example = "3400", description = "Wins over price. One of the two is required") @Amount @Nullable
            Long regularPrice,

            @Schema(example = "350", description = "Left out or null, it stays as it is")
            @Min(0)
            @Max(CatalogLimits.GRAMS)
            @Nullable
            Integer weightGrams,

            @Schema(
                    nullable = true,
                    example = "null",
                    description =
                            "Overrides the product's. Left out or null, it stays as it is; an empty one removes it")
            @Size(max = 50)
            @Nullable
            String taxCategory,

            @Schema(
                    example = "true",
                    description = "False exempts it from all tax. Left out or null, it stays as it is")
            @Nullable
            Boolean taxable,

            @Schema(
                    nullable = true,
                    example = "null",
                    description = "Is shown, and never charged. Left out or null, it stays as it is; 0 removes it")
            @Amount
            @Nullable
            Long compareAtPrice) {

        public VariantDraft {
            if (price == null && regularPrice != null) {
                price = regularPrice;
            }
        }
    }
}
