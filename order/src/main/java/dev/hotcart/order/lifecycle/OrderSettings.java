package dev.hotcart.order.lifecycle;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param payWithin how long an order waits for its payment
 * @param addressOptional lets an order with no address ship for free, which only a demo wants
 */
@ConfigurationProperties("hotcart.order")
public record OrderSettings(@DefaultValue("15m") Duration payWithin, boolean addressOptional) {

    public OrderSettings {
        if (payWithin.toSeconds() < 1) {
            throw new IllegalArgumentException(
                    "HOTCART_ORDER_PAY_WITHIN must be at least 1s, with its unit, as in 90s or 15m");
        }
    }
}
