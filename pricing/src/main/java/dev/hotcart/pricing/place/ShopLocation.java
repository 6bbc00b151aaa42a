package dev.hotcart.pricing.place;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;

/** Where a pickup, and an order with no address, is taxed. Without a country, the second pays no tax. */
@ConfigurationProperties("hotcart.shop")
public record ShopLocation(
        @Nullable String country, @Nullable String region) {

    public ShopLocation {
        country = country == null || country.isBlank() ? null : Countries.codeOf(country);
        if (region == null || region.isBlank()) {
            region = null;
        } else {
            region = Regions.find(String.valueOf(country), region)
                    .orElseThrow(() -> new IllegalArgumentException(
                            "HOTCART_SHOP_REGION must be the code or name of a region of HOTCART_SHOP_COUNTRY"));
        }
    }

    public Place place() {
        return new Place(country, region);
    }
}
