package dev.hotcart.redis;

import dev.hotcart.common.Unavailable;

/** Redis is down, slow or refusing writes. Left uncaught, it answers the request with 503. */
public final class RedisUnavailable extends Unavailable {

    RedisUnavailable() {
        super("unavailable", "This feature needs Redis, which is not answering. Try again shortly.");
    }
}
