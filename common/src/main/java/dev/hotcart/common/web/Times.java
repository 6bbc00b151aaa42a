package dev.hotcart.common.web;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import org.springframework.core.convert.converter.Converter;

/** Reads the times of bodies and queries alike: RFC 3339, in the range and precision that MySQL stores. */
final class Times implements Converter<String, Instant> {

    private static final Instant LATEST = Instant.parse("9999-01-01T00:00:00Z");

    @Override
    public Instant convert(String text) {
        Instant time = OffsetDateTime.parse(text).toInstant();
        if (time.isBefore(Instant.EPOCH) || time.isAfter(LATEST)) {
            throw new DateTimeException("out of range");
        }
        return time.truncatedTo(ChronoUnit.MILLIS);
    }
}
