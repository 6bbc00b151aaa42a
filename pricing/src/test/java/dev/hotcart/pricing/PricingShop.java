package dev.hotcart.pricing;

import dev.hotcart.testkit.TestShop;

/** The one shop that this module's tests share: in Japan, with a currency that has no decimals. */
final class PricingShop {

    private PricingShop() {}

    static TestShop get() {
        return TestShop.with("hotcart.shop.country=japan", "hotcart.shop.currency=JPY");
    }

    /** As a route would price it, on the instance that took no edit. */
    static Priced price(Basket basket) {
        TestShop shop = get();
        return shop.bean(1, Pricing.class).quote(basket, shop.clock().instant());
    }
}
