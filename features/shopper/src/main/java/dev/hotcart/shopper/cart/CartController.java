package dev.hotcart.shopper.cart;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.common.Caller;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Sku;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderTerms;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Cart")
class CartController {

    record LineForm(
            @Schema(example = "APRON-SAND") @Sku String sku,

            @Schema(example = "2", description = "0 removes the line") @NotNull @Min(0) @Max(1_000_000)
            Integer quantity) {}

    record Contents(@NotNull @Size(max = 100) List<@NotNull @Valid LineForm> lines) {}

    private final Carts carts;
    private final CartPricer pricer;

    CartController(Carts carts, CartPricer pricer) {
        this.pricer = pricer;
        this.carts = carts;
    }

    @Operation(summary = "Show the cart, with today's prices and stock")
    @GetMapping("/cart")
    Cart getCart(Caller caller) {
        return carts.show(caller.id());
    }

    @Operation(summary = "Show a cart that a visitor's browser keeps", description = "It stores nothing.")
    @PermitAll
    @PostMapping("/cart/preview")
    Cart previewCart(@Valid @RequestBody Contents contents) {
        Map<String, Integer> quantities = new LinkedHashMap<>();
        contents.lines().stream()
                .filter(line -> line.quantity() > 0)
                .forEach(line -> quantities.put(line.sku(), line.quantity()));
        return pricer.priceForVisitor(quantities);
    }

    @Operation(summary = "Set how many of a SKU are in the cart", description = "409 `cart-full`; 422 `unknown-sku`")
    @PutMapping("/cart/lines")
    Cart setCartLine(Caller caller, @Valid @RequestBody LineForm line) {
        return carts.setQuantityAndShow(caller.id(), line.sku(), line.quantity());
    }

    @Operation(
            summary = "Order what is in the cart",
            description = "The body is optional. 409 `cart-empty`, `already-ordered`, and the refusals of POST /orders",
            requestBody =
                    @io.swagger.v3.oas.annotations.parameters.RequestBody(
                            content =
                                    @Content(
                                            schema = @Schema(implementation = OrderTerms.class),
                                            examples = @ExampleObject("{}"))))
    @PostMapping("/cart/checkout")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<OrderDetails> checkOutCart(
            IdempotencyKey key, @Valid @RequestBody(required = false) @Nullable OrderTerms terms) {
        return carts.checkOut(key, requireNonNullElse(terms, OrderTerms.NONE)).toResponse();
    }
}
