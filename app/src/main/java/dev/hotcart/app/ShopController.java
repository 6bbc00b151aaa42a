package dev.hotcart.app;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.catalog.Brand;
import dev.hotcart.catalog.ShopProfile;
import dev.hotcart.common.Shop;
import dev.hotcart.order.DeferredOrders;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.PermitAll;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Catalog")
class ShopController {

    @Schema(name = "Shop")
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record ShopDetails(
            String name,
            @Schema(example = "USD") String currency,
            @Schema(example = "UTC") String zone,
            long payWithinSeconds,
            @Nullable String logo,
            @Nullable String accentColor,
            Brand.@Nullable Seller seller,

            @Schema(description = "Present if orders must accept terms") @Nullable
            Long termsVersion) {}

    private final Shop shop;
    private final ShopProfile profile;
    private final long payWithinSeconds;

    ShopController(Shop shop, ShopProfile profile, DeferredOrders orders) {
        this.shop = shop;
        this.profile = profile;
        this.payWithinSeconds = orders.timeToPay().toSeconds();
    }

    @Operation(summary = "Show the shop's brand, currency, time zone and time to pay")
    @PermitAll
    @GetMapping("/shop")
    ShopDetails getShop() {
        Brand brand = profile.brand();
        return new ShopDetails(
                profile.name(),
                shop.currency().getCurrencyCode(),
                shop.zone().getId(),
                payWithinSeconds,
                brand.logo(),
                brand.accentColor(),
                brand.seller(),
                profile.termsVersion());
    }
}
