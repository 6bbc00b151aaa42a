package dev.hotcart.catalog;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/** How the shop presents itself. What only {@code GET /shop} has is ignored, so that can be sent back. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@JsonIgnoreProperties({"currency", "zone", "payWithinSeconds", "termsVersion"})
public record Brand(
        @Schema(example = "Linen & Co", description = "HOTCART_SHOP_NAME unless given")
        @Pattern(regexp = "[^\\p{Cc}\\p{Z}]\\P{Cc}{0,99}", message = "must be 1 to 100 printable characters")
        @Nullable
        String name,

        @Schema(nullable = true, example = "null")
        @Size(max = CatalogLimits.IMAGE_URL_LENGTH)
        @Pattern(regexp = CatalogLimits.IMAGE_URL, message = "must be an http(s) URL or a path")
        @Nullable
        String logo,

        @Schema(example = "#1f6f5c")
        @Pattern(regexp = "#\\p{XDigit}{6}", message = "must be a colour such as #1f6f5c")
        @Nullable
        String accentColor,

        @Valid @Nullable Seller seller) {

    /** Who sells, as the law wants it on an invoice. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Seller(
            @Schema(example = "Linen & Co Ltd") @NotBlank @Size(max = 200)
            String name,

            @Schema(example = "1 Example Street, York") @NotBlank @Size(max = 500)
            String address,

            @Schema(example = "GB123456789") @Size(max = 50) @Nullable
            String taxId) {}
}
