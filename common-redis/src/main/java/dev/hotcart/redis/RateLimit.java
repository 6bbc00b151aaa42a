package dev.hotcart.redis;

import java.time.Duration;

/** At most {@code quota} in each {@code window}. */
public record RateLimit(int quota, Duration window) {

    public RateLimit {
        if (quota < 1 || window.toSeconds() < 1) {
            throw new IllegalArgumentException("A rate limit needs a quota of at least 1 and a window of at least 1s");
        }
    }
}
