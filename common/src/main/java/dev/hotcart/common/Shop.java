package dev.hotcart.common;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Currency;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The shop's name, its one currency and the zone in which its days begin. */
@ConfigurationProperties("hotcart.shop")
public record Shop(
        @DefaultValue("Hotcart") String name,

        @DefaultValue("USD") Currency currency,

        @DefaultValue("UTC") ZoneId zone) {

    public LocalDate dayOf(Instant time) {
        return LocalDate.ofInstant(time, zone);
    }
}
