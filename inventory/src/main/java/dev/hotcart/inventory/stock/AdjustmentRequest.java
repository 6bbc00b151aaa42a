package dev.hotcart.inventory.stock;

import dev.hotcart.common.Sku;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;

public record AdjustmentRequest(
        @Schema(example = "APRON-SAND") @Sku String sku,

        @Schema(example = "100", description = "Negative to write units off")
        @NotNull
        @Min(-1_000_000_000)
        @Max(1_000_000_000)
        Long delta,

        @Schema(example = "Delivery") @NotBlank @Size(max = 200)
        String reason) {}
