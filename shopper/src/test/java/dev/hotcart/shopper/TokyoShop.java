package dev.hotcart.shopper;

import dev.hotcart.testkit.TestShop;

/** The one shop of this module's tests. Its days do not begin with UTC's, and it has more streams open than requests in flight. */
public final class TokyoShop {

    private TokyoShop() {}

    public static TestShop get() {
        return TestShop.with(
                "hotcart.shop.zone=Asia/Tokyo", "hotcart.inbox.heartbeat=2s", "hotcart.http.max-in-flight=100");
    }
}
