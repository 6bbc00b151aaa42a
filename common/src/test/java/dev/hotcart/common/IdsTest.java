package dev.hotcart.common;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IdsTest {

    private static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");
    private static final Clock STOPPED = Clock.fixed(NOW, ZoneOffset.UTC);

    @Test
    void idsKeepRisingWhenAMillisecondIsFull() {
        Ids ids = new Ids(STOPPED, () -> 7);

        assertThat(Stream.generate(ids::next).limit(10_000).toList()).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void twoStartsNeverMakeTheSameId() {
        Ids one = new Ids(STOPPED, () -> 1);
        Ids other = new Ids(STOPPED, () -> 2);

        assertThat(Stream.concat(
                        Stream.generate(one::next).limit(5_000),
                        Stream.generate(other::next).limit(5_000)))
                .doesNotHaveDuplicates();
    }

    @Test
    void anIdTellsWhenItWasMade() {
        assertThat(new Ids(STOPPED, () -> 1023).next()).isBetween(Ids.firstAt(NOW), Ids.firstAt(NOW.plusMillis(1)) - 1);
    }
}
