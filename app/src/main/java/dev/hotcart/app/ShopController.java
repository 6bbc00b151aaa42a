package dev.hotcart.app;

import dev.hotcart.common.Shop;
import dev.hotcart.order.DeferredOrders;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.PermitAll;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Catalog")
class ShopController {

    @Schema(name = "Shop")
    record ShopDetails(
            String name,
            @Schema(example = "USD") String currency,
            @Schema(example = "UTC") String zone,
            long payWithinSeconds) {}

    private final ShopDetails details;

    ShopController(Shop shop, DeferredOrders orders) {
        this.details = new ShopDetails(
                shop.name(),
                shop.currency().getCurrencyCode(),
                shop.zone().getId(),
                orders.timeToPay().toSeconds());
    }

    @Operation(summary = "Show the shop's name, currency, time zone and time to pay")
    @PermitAll
    @GetMapping("/shop")
    ShopDetails getShop() {
        return details;
    }
}
