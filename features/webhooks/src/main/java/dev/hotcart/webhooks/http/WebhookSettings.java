package dev.hotcart.webhooks.http;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param allowPrivate also calls plain HTTP, and addresses that are not public
 * @param timeout for one whole request
 * @param retention how long an event and its deliveries are kept, sent or not
 */
@ConfigurationProperties("hotcart.webhooks")
public record WebhookSettings(
        @DefaultValue("false") boolean allowPrivate,
        @DefaultValue("10s") Duration timeout,
        @DefaultValue("14d") Duration retention) {

    public WebhookSettings {
        if (timeout.toMillis() < 100 || timeout.compareTo(Duration.ofMinutes(1)) > 0) {
            throw new IllegalArgumentException("HOTCART_WEBHOOKS_TIMEOUT must be from 100ms to 60s");
        }
        if (retention.toDays() < 4) {
            throw new IllegalArgumentException(
                    "HOTCART_WEBHOOKS_RETENTION must be at least 4d, to outlast the retries");
        }
    }
}
