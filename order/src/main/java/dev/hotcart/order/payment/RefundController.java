package dev.hotcart.order.payment;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import dev.hotcart.common.Caller;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Money;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Sku;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.domain.RefundWish;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class RefundController {

    record RefundForm(
            @Schema(description = "Whether the units can be sold again") @NotNull
            Boolean restock) {}

    record UnitsToRefund(@Sku String sku, @NotNull @Min(1) Integer quantity) {}

    @Schema(example = "{\"lines\":[{\"sku\":\"APRON-SAND\",\"quantity\":1}],\"restock\":true}")
    record PartForm(
            @Nullable List<@NotNull @Valid UnitsToRefund> lines,
            @Nullable Boolean shipping,

            @Schema(description = "Money besides that of the lines and shipping")
            @Min(1)
            @Max(Money.MAX_AMOUNT)
            @Nullable
            Long amount,

            @Schema(
                    description =
                            "Whether the units in lines can be sold again, or all units if amount is all that is left")
            @Nullable
            Boolean restock) {

        RefundWish toWish() {
            SortedMap<String, Long> units = requireNonNullElse(lines, List.<UnitsToRefund>of()).stream()
                    .collect(groupingBy(UnitsToRefund::sku, TreeMap::new, summingLong(UnitsToRefund::quantity)));
            boolean withShipping = Boolean.TRUE.equals(shipping);
            if (units.isEmpty() && !withShipping && amount == null) {
                throw Problem.invalid("lines", "is required, unless shipping or amount is given");
            }
            return new RefundWish(units, withShipping, requireNonNullElse(amount, 0L), Boolean.TRUE.equals(restock));
        }
    }

    private final Refunds refunds;
    private final Settlements settlements;

    private final MoneyReader reader;

    RefundController(Refunds refunds, Settlements settlements, MoneyReader reader) {

        this.refunds = refunds;
        this.settlements = settlements;
        this.reader = reader;
    }

    @Operation(
            tags = "Orders admin",
            summary = "Refund all that is left of a paid or shipped order",
            description =
                    "The money becomes a refund that is due. A repeat changes nothing. 409 `wrong-status`, `disputed`")
    @RolesAllowed("SUPPORT")
    @PostMapping("/admin/orders/{id}/refund")
    OrderDetails refundOrder(Caller caller, @PathVariable long id, @Valid @RequestBody RefundForm form) {
        return refunds.refundAllThatIsLeft(id, form.restock(), caller.id());
    }

    @Operation(
            tags = "Orders admin",
            summary = "Refund units, shipping or an amount of a paid or shipped order",
            description =
                    "409 `more-than-paid`, `wrong-status`, `disputed`; 422 `unknown-sku`, `idempotency-key-reused`")
    @RolesAllowed("SUPPORT")
    @PostMapping("/admin/orders/{id}/refunds")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<RefundDetails> refundPart(
            IdempotencyKey key, @PathVariable long id, @Valid @RequestBody PartForm form) {
        return refunds.refundPart(key, id, form.toWish()).toResponse();
    }

    @Operation(tags = "Payments", summary = "List refunds, newest first")
    @RolesAllowed("SUPPORT")
    @GetMapping("/admin/refunds")
    Page<RefundDetails> listRefunds(
            @RequestParam(required = false) @Nullable RefundStatus status,
            @RequestParam(required = false) @Nullable String orderId,
            @Valid Paging paging) {
        return reader.refunds(status, orderId, paging);
    }

    @Operation(tags = "Payments", summary = "Show a refund")
    @RolesAllowed("SUPPORT")
    @GetMapping("/admin/refunds/{id}")
    RefundDetails getRefund(@PathVariable long id) {
        return reader.refund(id);
    }

    @Operation(
            tags = "Payments",
            summary = "Record a refund that was sent by other means",
            description = "A repeat changes nothing.")
    @RolesAllowed("SUPPORT")
    @PostMapping("/admin/refunds/{id}/settle")
    RefundDetails settleRefund(@PathVariable long id) {
        return settlements.byAdmin(id);
    }

    @Operation(
            tags = "Payments",
            summary = "Have a refund that has failed sent again",
            description = "Any other refund stays as it is.")
    @RolesAllowed("SUPPORT")
    @PostMapping("/admin/refunds/{id}/retry")
    RefundDetails retryRefund(@PathVariable long id) {
        return settlements.retry(id);
    }
}
