package dev.hotcart.app;

import dev.hotcart.common.Shop;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.PermitAll;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Catalog")
class ShopController {

    private final Shop shop;

    ShopController(Shop shop) {
        this.shop = shop;
    }

    @Operation(summary = "Show the shop's name, currency and time zone")
    @PermitAll
    @GetMapping("/shop")
    Shop getShop() {
        return shop;
    }
}
