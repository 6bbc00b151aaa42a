package dev.hotcart.order;

import org.springframework.util.StringUtils;

/** Where customers shop, for a module that sends them there. */
public record Storefront(String url) {
    /** The setting, for {@code @Value}. */
    public static final String URL = "${hotcart.shop.url:}";

    /** @param need says why the setting is required, if it is missing */
    public static Storefront at(String url, String need) {
        if (!url.matches("https?://[^\\s?#]+")) {
            throw new IllegalArgumentException(need + ": set HOTCART_SHOP_URL, as in https://shop.example.com");
        }
        return new Storefront(StringUtils.trimTrailingCharacter(url, '/'));
    }
}
