package dev.hotcart.customer.security;

import dev.hotcart.redis.RateLimit;
import org.springframework.boot.context.properties.ConfigurationProperties;

@ConfigurationProperties("hotcart.rate-limit")
record RateLimitSettings(
        boolean enabled,
        RateLimit requests,
        RateLimit failedLogins,
        RateLimit signUps,
        RateLimit unknownTokens,
        RateLimit linkMails,
        RateLimit linkRequests) {}
