package dev.hotcart.pricing.rules;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.common.Shop;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Amounts are stored without their currency, so a shop that has any refuses to start with another. */
@Component
class StoredCurrency {
    StoredCurrency(Shop shop, Catalog catalog, JdbcClient jdbc) {
        String wanted = shop.currency().getCurrencyCode();
        jdbc.sql("INSERT IGNORE INTO shop_currency VALUES (1, ?)").param(wanted).update();
        String stored = jdbc.sql("SELECT currency FROM shop_currency")
                .query(String.class)
                .single();
        if (stored.equals(wanted)) {
            return;
        }
        if (!catalog.isEmpty()
                || jdbc.sql("SELECT EXISTS (SELECT 1 FROM shipping_method) OR EXISTS (SELECT 1 FROM coupon)")
                        .query(Boolean.class)
                        .single()) {
            throw new IllegalStateException(
                    "This shop's prices are in %1$s, and HOTCART_SHOP_CURRENCY is %2$s. Nothing would be converted, so set it to %1$s, or use an empty database"
                            .formatted(stored, wanted));
        }
        jdbc.sql("UPDATE shop_currency SET currency = ?").param(wanted).update();
    }
}
