package dev.hotcart.pricing;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.hotcart.pricing.arithmetic.Percent;
import dev.hotcart.pricing.place.Country;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/**
 * @param region a code or a name, or null for the whole country
 * @param taxCategory null for the products that have no rate of their own
 * @param included whether prices hold the tax already
 */
@JsonIgnoreProperties({"id", "version"})
public record TaxRateDraft(
        @Schema(example = "TVA réduite") @NotBlank @Size(max = 100)
        String name,

        @Schema(example = "FR") @NotNull @Country String country,

        @Schema(nullable = true, example = "null") @Size(max = 100) @Nullable
        String region,

        @Schema(example = "books") @Size(max = 50) @Nullable String taxCategory,
        @Schema(example = "5.5") @NotNull @Percent Double percent,
        @Schema(example = "true") @NotNull Boolean included) {}
