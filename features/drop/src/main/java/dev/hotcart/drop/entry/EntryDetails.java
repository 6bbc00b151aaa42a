package dev.hotcart.drop.entry;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.common.AsString;
import dev.hotcart.order.Address;
import dev.hotcart.order.OrderTerms;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(name = "Entry")
@JsonInclude(JsonInclude.Include.NON_NULL)
record EntryDetails(
        @AsString long id,
        @Schema(description = "Empty in a line") String sku,
        @Schema(description = "0 in a line") int quantity,
        Entry.State state,
        @AsString @Nullable Long orderId,

        @Schema(description = "In a draw, while it waits: the better entries that wait for its SKU") @Nullable
        Integer ahead,

        @Schema(description = "In a line, once it is ranked: from 1") @Nullable
        Long position,

        @Nullable Instant turnEndsAt,

        @Schema(
                description =
                        "Why it is lost: drop-ended, withdrawn, turn-missed, or the code with which its order was refused")
        @Nullable
        String reason,

        @Schema(description = "The fields that could no longer be had as they were entered")
        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        @Nullable
        List<String> changed,

        @Nullable Long expectedTotal,
        @Nullable Address shipTo,
        @AsString @Nullable Long pickupStoreId,
        @Nullable String coupon,
        @AsString @Nullable Long shippingMethodId,
        @Nullable Long termsVersion) {
    static EntryDetails of(Entry entry, @Nullable Integer ahead, @Nullable Long position) {
        OrderTerms terms = entry.wish().terms();
        return new EntryDetails(
                entry.id(),
                entry.wish().sku(),
                entry.wish().quantity(),
                entry.state(),
                entry.orderId(),
                ahead,
                position,
                entry.state() == Entry.State.TURN ? entry.turnEndsAt() : null,
                entry.reason(),
                entry.wish().changed(),
                terms.expectedTotal(),
                terms.shipTo(),
                terms.pickupStoreId(),
                terms.coupon(),
                terms.shippingMethodId(),
                terms.termsVersion());
    }
}
