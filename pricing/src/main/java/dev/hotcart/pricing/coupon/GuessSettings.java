package dev.hotcart.pricing.coupon;

import dev.hotcart.redis.RateLimit;
import org.springframework.boot.context.properties.ConfigurationProperties;

@ConfigurationProperties("hotcart.rate-limit")
public record GuessSettings(boolean enabled, RateLimit wrongCoupons) {}
