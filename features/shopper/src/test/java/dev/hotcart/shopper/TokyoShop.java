package dev.hotcart.shopper;

import dev.hotcart.testkit.TestShop;

/** This module's one shop. Its days do not begin with UTC's, and it opens more streams than it takes requests. */
public final class TokyoShop {

    private TokyoShop() {}

    public static TestShop get() {
        return TestShop.with(
                "hotcart.shop.zone=Asia/Tokyo", "hotcart.inbox.heartbeat=2s", "hotcart.http.max-in-flight=100");
    }
}
