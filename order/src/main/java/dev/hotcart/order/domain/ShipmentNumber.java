package dev.hotcart.order.domain;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** The number on a parcel, as in {@code 20261225-000123}: it starts again each day, and may skip. */
public record ShipmentNumber(LocalDate day, long sequence) {

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%s-%06d", day.format(DateTimeFormatter.BASIC_ISO_DATE), sequence);
    }
}
