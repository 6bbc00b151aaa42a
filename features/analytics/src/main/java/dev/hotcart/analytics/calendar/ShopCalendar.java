package dev.hotcart.analytics.calendar;

import dev.hotcart.common.Problem;
import dev.hotcart.common.Shop;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Days as they pass in the shop's zone. */
@Component
public class ShopCalendar {

    private static final int LAST_YEAR = 9998;

    private final Shop shop;
    private final Clock clock;

    ShopCalendar(Shop shop, Clock clock) {
        this.shop = shop;
        this.clock = clock;
    }

    public LocalDate today() {
        return dayOf(clock.instant());
    }

    public LocalDate dayOf(Instant time) {
        return shop.dayOf(time);
    }

    /** In seconds since 1970, as EXPIREAT takes it. */
    public long startOf(LocalDate day) {
        return day.atStartOfDay(shop.zone()).toEpochSecond();
    }

    /** The day that a request names in {@code field}, or today if it names none. */
    public LocalDate parse(String field, @Nullable String text) {
        if (text == null || text.isEmpty()) {
            return today();
        }
        try {
            LocalDate day = LocalDate.parse(text);
            if (day.isBefore(LocalDate.EPOCH) || day.getYear() > LAST_YEAR) {
                throw Problem.invalid(field, "must be in the years 1970 to " + LAST_YEAR);
            }
            return day;
        } catch (DateTimeParseException _) {
            throw Problem.invalid(field, "must be a date such as 2030-01-31");
        }
    }
}
