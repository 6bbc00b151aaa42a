package dev.hotcart.order.lifecycle;

import jakarta.persistence.Column;
import jakarta.persistence.Embeddable;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** The number on a parcel, as in {@code 20261225-000123}: it starts again each day, and may skip. */
@Embeddable
public record ShipmentNumber(
        @Column(name = "shipment_day") LocalDate day,
        @Column(name = "shipment_sequence") Long sequence) {

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%s-%06d", day.format(DateTimeFormatter.BASIC_ISO_DATE), sequence);
    }
}
