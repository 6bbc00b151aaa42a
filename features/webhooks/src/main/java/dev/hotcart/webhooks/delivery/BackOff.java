package dev.hotcart.webhooks.delivery;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The waits between a delivery's attempts, which add up to about three days. */
final class BackOff {
    private static final List<Duration> WAITS = List.of(
            ofSeconds(5),
            ofSeconds(30),
            ofMinutes(5),
            ofMinutes(30),
            ofHours(2),
            ofHours(5),
            ofHours(16),
            ofHours(24),
            ofHours(24));

    private BackOff() {}

    /** Empty when it is time to give up. */
    static Optional<Duration> after(int failures) {
        return failures <= WAITS.size() ? Optional.of(WAITS.get(failures - 1)) : Optional.empty();
    }
}
