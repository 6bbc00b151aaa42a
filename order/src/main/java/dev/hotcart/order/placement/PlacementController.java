package dev.hotcart.order.placement;

import dev.hotcart.common.Amount;
import dev.hotcart.common.AsString;
import dev.hotcart.common.Caller;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Sku;
import dev.hotcart.order.Address;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderTerms;
import dev.hotcart.pricing.Quote;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.PermitAll;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.Size;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Orders")
class PlacementController {

    private static final int MAX_QUANTITY = 1_000_000;

    record WantedLine(
            @Sku String sku,
            @NotNull @Min(1) @Max(MAX_QUANTITY) Integer quantity) {}

    @Schema(example = "{\"lines\":[{\"sku\":\"APRON-SAND\",\"quantity\":2}]}")
    record OrderForm(
            @NotNull @Size(min = 1, max = 2_000) List<@NotNull @Valid WantedLine> lines,

            @Schema(description = "Refuses the order if it would cost anything else") @Amount @Nullable
            Long expectedTotal,

            @Valid @Nullable Address shipTo,
            @AsString @Nullable Long pickupStoreId,
            @Size(max = 100) @Nullable String coupon,

            @Schema(description = "The cheapest that serves shipTo, unless given") @AsString @Nullable
            Long shippingMethodId,

            @Schema(description = "Of the page terms, which the buyer accepts") @Positive @Nullable
            Long termsVersion) {

        OrderTerms terms() {
            return new OrderTerms(expectedTotal, shipTo, pickupStoreId, coupon, shippingMethodId, termsVersion);
        }

        Map<String, Integer> mergedQuantities() {
            Map<String, Integer> quantities = new LinkedHashMap<>();
            for (int i = 0; i < lines.size(); i++) {
                if (quantities.merge(lines.get(i).sku(), lines.get(i).quantity(), Integer::sum) > MAX_QUANTITY) {
                    throw Problem.invalid("lines[" + i + "].quantity", "takes this SKU's total past " + MAX_QUANTITY);
                }
            }
            return quantities;
        }
    }

    private final Checkout checkout;
    private final Quotes quotes;

    PlacementController(Checkout checkout, Quotes quotes) {
        this.checkout = checkout;
        this.quotes = quotes;
    }

    @Operation(
            summary = "Price an order without placing it",
            description =
                    "It reserves nothing, and looks neither at stock nor at expectedTotal. 409 `coupon-used-up`; 422 `unknown-sku`, `unknown-store`, `unknown-coupon`, `coupon-not-applicable`, `not-shippable`, `unknown-country`, `unknown-region`, `total-too-large`")
    @PermitAll
    @PostMapping("/quotes")
    Quote quoteOrder(@Valid @RequestBody OrderForm form, HttpServletRequest request) {
        return quotes.of(Caller.of(request), request.getRemoteAddr(), form.mergedQuantities(), form.terms());
    }

    @Operation(
            summary = "Place an order",
            description =
                    "All lines or none. 403 `account-required`, `not-eligible`, `not-your-turn`; 409 `sold-out`, `draw-only`, `price-changed`, `sale-not-open`, `limit-reached`, `coupon-used-up`; 422 `unknown-sku`, `unknown-store`, `unknown-coupon`, `coupon-not-applicable`, `not-shippable`, `unknown-country`, `unknown-region`, `total-too-large`, `address-required`, `terms-not-accepted`, `idempotency-key-reused`")
    @PostMapping("/orders")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<OrderDetails> placeOrder(IdempotencyKey key, @Valid @RequestBody OrderForm form) {

        return checkout.place(OrderRequest.direct(key, form.terms(), form.mergedQuantities()))
                .toResponse();
    }
}
