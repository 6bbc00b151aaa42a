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
        @Schema(description = "For a line") @Nullable Long turnSeconds,
        @Nullable Instant accountsCreatedBefore,
        boolean verifiedEmailOnly,
        boolean invitedOnly,

        @Schema(description = "If it is by invitation: how many people are invited") @Nullable
        Integer invitations,

        @Schema(description = "If the seed is the shop's own: the SHA-256 of its 32 bytes, in hex") @Nullable
        String seedHash,

        @Schema(description = "Otherwise: the round of drand's quicknet whose randomness is the seed") @Nullable
        Long beaconRound,

        @Schema(description = "For a draw or a line: how many there are") @Nullable
        Long entries,

        @Schema(
                description =
                        "From the start on: the SHA-256 of the ids that came in time, ascending, each with a line feed")
        @Nullable
        String entriesHash,

        @Schema(description = "From the start on, or once the round is out: 64 hex digits") @Nullable
        String seed,

        long version) {}
