package dev.hotcart.catalog;

import dev.hotcart.common.Amount;
import dev.hotcart.common.Sku;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** @param holdBack whether the SKU cannot be ordered before the start */
public record SaleDraft(
        @Schema(example = "APRON-SAND") @Sku String sku,
        @Schema(example = "1900") @NotNull @Amount Long price,
        @Schema(example = "2030-01-31T12:00:00Z") @NotNull Instant startsAt,
        @Schema(example = "2030-01-31T13:00:00Z") @NotNull Instant endsAt,

        @Schema(example = "2") @Min(1) @Max(1_000_000) @Nullable
        Integer limitPerCustomer,

        @Schema(example = "false") @Nullable Boolean holdBack) {}
