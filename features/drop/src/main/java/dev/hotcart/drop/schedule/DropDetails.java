package dev.hotcart.drop.schedule;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.catalog.DropTerms;
import dev.hotcart.common.AsString;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(name = "Drop")
@JsonInclude(JsonInclude.Include.NON_NULL)
record DropDetails(
        @AsString long id,
        String name,
        List<String> skus,
        Instant startsAt,
        Instant endsAt,
        int limitPerCustomer,
        DropTerms.Mode mode,
        @Nullable Integer payWithinSeconds,
        @Nullable Instant accountsCreatedBefore,
        boolean verifiedEmailOnly,

        @Schema(description = "For a draw: the SHA-256 of the seed's 32 bytes, in hex") @Nullable
        String seedHash,

        @Schema(description = "For a draw: how many there are") @Nullable
        Long entries,

        @Schema(description = "For a draw, from its start on: 64 hex digits") @Nullable
        String seed,

        long version) {}
