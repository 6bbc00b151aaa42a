package dev.hotcart.drop.botcheck;

import java.net.URI;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** @param url of siteverify. The widget's script is {@code api.js} beside it */
@ConfigurationProperties("hotcart.bot-check")
record BotCheckSettings(
        @DefaultValue("") String secret, @DefaultValue("") String siteKey, URI url) {
    BotCheckSettings {
        if (secret.isBlank() != siteKey.isBlank()) {
            throw new IllegalArgumentException(
                    "Set both HOTCART_BOT_CHECK_SECRET and HOTCART_BOT_CHECK_SITE_KEY, or neither");
        }
    }

    boolean isOn() {
        return !secret.isBlank();
    }

    @Override
    public String toString() {
        return "The bot check at " + url;
    }
}
