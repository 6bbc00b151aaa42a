package dev.hotcart.order;

import dev.hotcart.pricing.Basket;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

public record Address(
        @Schema(example = "Ada") @NotBlank @Size(max = 100) String name,

        @Schema(example = "1 Example Street") @NotBlank @Size(max = 200)
        String street,

        @Schema(example = "Springfield") @NotBlank @Size(max = 100)
        String city,

        @Schema(example = "OR") @Size(max = 100) @Nullable String region,
        @Schema(example = "97477") @Size(max = 20) @Nullable String postalCode,
        @Schema(example = "US") @NotBlank @Size(max = 100) String country,

        @Schema(example = "+1 555 0100") @Size(max = 30) @Nullable
        String phone) {
    public Basket.Destination toDestination() {
        return new Basket.Destination(country, region);
    }
}
