package dev.hotcart.testkit;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.concurrent.atomic.AtomicLong;

/** Runs with the real clock, and jumps ahead when a test says so. */
public final class TestClock extends Clock {

    private final AtomicLong aheadMillis = new AtomicLong();

    public void advance(Duration time) {
        aheadMillis.addAndGet(time.toMillis());
    }

    public void advanceTo(Instant time) {
        advance(Duration.between(instant(), time));
    }

    @Override
    public Instant instant() {
        return Instant.ofEpochMilli(System.currentTimeMillis() + aheadMillis.get());
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        throw new UnsupportedOperationException("Days come from the shop's zone, not the clock's");
    }
}
