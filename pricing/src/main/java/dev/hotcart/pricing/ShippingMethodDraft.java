package dev.hotcart.pricing;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.hotcart.common.Amount;
import dev.hotcart.common.Money;
import dev.hotcart.pricing.place.Country;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * @param countries null for all
 * @param bands the heaviest that the basket outweighs replaces {@code price}
 * @param freeFrom the discounted subtotal from which it costs nothing
 */
@JsonIgnoreProperties({"id", "version"})
public record ShippingMethodDraft(
        @Schema(example = "Parcel") @NotBlank @Size(max = 100)
        String name,

        @Schema(example = "490") @NotNull @Amount Long price,

        @Schema(example = "[\"DE\",\"AT\"]") @Size(min = 1, max = 250) @Nullable
        List<@NotNull @Country String> countries,

        @Size(max = 50) @Nullable List<@NotNull @Valid Band> bands,
        @Schema(example = "5000") @Amount @Nullable Long freeFrom) {

    @Schema(name = "WeightBand")
    public record Band(
            @Schema(example = "2000") @NotNull @Min(0) @Max(Money.MAX_AMOUNT)
            Long overGrams,

            @Schema(example = "890") @NotNull @Amount Long price) {}
}
