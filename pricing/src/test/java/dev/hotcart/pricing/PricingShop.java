package dev.hotcart.pricing;

import dev.hotcart.testkit.TestShop;
import java.util.stream.Stream;

/** The one shop that this module's tests share: in Japan, with a currency that has no decimals. */
final class PricingShop {

    private PricingShop() {}

    static TestShop get() {
        return TestShop.with("hotcart.shop.country=japan", "hotcart.shop.currency=JPY");
    }

    /** As a route would price it, on the instance that took no edit. */
    static Priced price(Basket basket) {
        TestShop shop = get();
        CouponBatch coupons = shop.bean(1, Coupons.class)
                .load(
                        Stream.ofNullable(basket.coupon())
                                .map(code -> new CouponUse(code, 1))
                                .toList(),
                        false);
        return shop.bean(1, Pricing.class)
                .calculator(coupons, shop.clock().instant())
                .quote(basket);
    }
}
