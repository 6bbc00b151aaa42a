package dev.hotcart.analytics.calendar;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.IsoFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A day, an ISO week or all time.
 *
 * @param name as in {@code 2026-12-25}, {@code 2026-W52} or {@code all}
 * @param expiresOn the first day on which Redis no longer keeps it
 */
public record Period(String name, @Nullable LocalDate expiresOn) {

    public static final Period ALL = new Period("all", null);

    private static final int DAYS_KEPT = 31;
    private static final int WEEKS_KEPT = 13;

    public static Period day(LocalDate day) {
        return new Period(day.toString(), day.plusDays(1 + DAYS_KEPT));
    }

    public static Period week(LocalDate day) {
        String name = String.format(
                Locale.ROOT,
                "%d-W%02d",
                day.get(IsoFields.WEEK_BASED_YEAR),
                day.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
        return new Period(name, day.with(DayOfWeek.MONDAY).plusWeeks(1 + WEEKS_KEPT));
    }

    /** The periods in which something that happens on this day counts. */
    public static List<Period> around(LocalDate day) {
        return List.of(day(day), week(day), ALL);
    }

    public static List<Period> allKeptOn(LocalDate today) {
        List<Period> periods = new ArrayList<>(List.of(ALL));
        IntStream.rangeClosed(0, DAYS_KEPT).forEach(ago -> periods.add(day(today.minusDays(ago))));
        IntStream.rangeClosed(0, WEEKS_KEPT).forEach(ago -> periods.add(week(today.minusWeeks(ago))));
        return periods;
    }

    public boolean isKeptOn(LocalDate today) {
        return expiresOn == null || today.isBefore(expiresOn);
    }

    /** As the scripts take it: in seconds since 1970, or 0 for never. */
    public long expiry(ShopCalendar calendar) {
        return expiresOn == null ? 0 : calendar.startOf(expiresOn);
    }
}
