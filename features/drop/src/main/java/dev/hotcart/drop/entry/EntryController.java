package dev.hotcart.drop.entry;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.hotcart.common.Amount;
import dev.hotcart.common.AsString;
import dev.hotcart.common.Caller;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Sku;
import dev.hotcart.order.Address;
import dev.hotcart.order.OrderTerms;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Drops")
class EntryController {
    /** What only {@link EntryDetails} has is ignored, so it can be sent back. */
    @JsonIgnoreProperties({"id", "state", "orderId", "ahead", "position", "turnEndsAt", "reason", "changed"})
    @Schema(example = "{\"sku\":\"MUG-WHITE\",\"quantity\":1}")
    record EntryForm(
            @Schema(description = "For a draw. A line is joined with no fields")
            @jakarta.validation.constraints.Pattern(regexp = Sku.FORM, message = "must be 1 to 64 printable characters")
            @Nullable
            String sku,

            @Min(1) @Max(1_000_000) @Nullable Integer quantity,

            @Schema(description = "Loses the entry if its order would cost anything else") @Amount @Nullable
            Long expectedTotal,

            @Valid @Nullable Address shipTo,
            @AsString @Nullable Long pickupStoreId,
            @Size(max = 100) @Nullable String coupon,
            @AsString @Nullable Long shippingMethodId,

            @Schema(description = "Of the page terms, which the entrant accepts") @Positive @Nullable
            Long termsVersion) {
        Wish toWish() {
            if (sku == null && quantity == null) {
                return Wish.NONE;
            }
            if (sku == null || quantity == null) {
                throw Wish.incomplete(sku == null, quantity == null);
            }
            return new Wish(
                    sku,
                    quantity,
                    new OrderTerms(expectedTotal, shipTo, pickupStoreId, coupon, shippingMethodId, termsVersion),
                    List.of());
        }
    }

    private final EntryDesk desk;
    private final EntryReader reader;
    private final Withdrawals withdrawals;

    EntryController(EntryDesk desk, EntryReader reader, Withdrawals withdrawals) {
        this.desk = desk;
        this.reader = reader;
        this.withdrawals = withdrawals;
    }

    @Operation(
            summary = "Join a line, enter a draw, or change that entry before the start",
            description =
                    "409 `already-entered`, `drop-ended`, `drop-full`, `not-a-draw`, and the refusals of POST /orders but `sold-out`")
    @PutMapping("/drops/{id}/entry")
    EntryDetails enterDraw(Caller caller, @PathVariable long id, @Valid @RequestBody EntryForm form) {
        return desk.enter(id, caller.id(), form.toWish());
    }

    @Operation(summary = "Show my entry")
    @GetMapping("/drops/{id}/entry")
    EntryDetails getEntry(Caller caller, @PathVariable long id) {
        return reader.getOwn(id, caller.id());
    }

    @Operation(
            summary = "Withdraw my entry",
            description = "After the start, this is for good. 409 `already-won`, `not-a-draw`")
    @DeleteMapping("/drops/{id}/entry")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void withdrawEntry(Caller caller, @PathVariable long id) {
        withdrawals.withdraw(id, caller.id());
    }

    @Operation(
            summary = "List a draw's or a line's entries, best first",
            description = "409 `sale-not-open` until they are ranked, `not-a-draw`")
    @PermitAll
    @GetMapping("/drops/{id}/draw")
    Page<EntryReader.RankedEntry> listDraw(@PathVariable long id, @Valid Paging paging) {
        return reader.ranking(id, paging);
    }
}
