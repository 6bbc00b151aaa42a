package dev.hotcart.pricing.place;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;

/** @param country whose tax an order with no address pays. Without it, such an order pays none */
@ConfigurationProperties("hotcart.shop")
public record ShopLocation(@Nullable String country) {

    public ShopLocation {
        country = country == null || country.isBlank() ? null : Countries.codeOf(country);
    }
}
