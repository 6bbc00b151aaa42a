package dev.hotcart.common.web.admission;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class PlacesTest {
    private final AtomicLong nanos = new AtomicLong();
    private final Places places = new Places(1, nanos::get);
    private final List<String> log = new ArrayList<>();

    @Test
    void aPlaceThatIsGivenUpGoesAtOnceToTheFirstInLine() {
        List.of("a", "b", "c").forEach(this::claim);
        assertThat(log).containsExactly("a");

        places.release();

        assertThat(log).containsExactly("a", "b");
        assertThat(places.tryTake()).isFalse();
    }

    @Test
    void inAnOverloadTheNewestIsServedAndTheOldestGivesUp() {
        List.of("a", "old").forEach(this::claim);
        nanos.set(Duration.ofSeconds(2).toNanos());
        List.of("new", "newest").forEach(this::claim);

        places.release();
        places.expire(Duration.ofSeconds(2));
        places.release();

        assertThat(log).containsExactly("a", "newest", "old gave up", "new");
    }

    @Test
    void aPlaceThatIsDeclinedIsNotLost() {
        List.of("a", "b").forEach(this::claim);
        places.claimAhead(() -> !log.add("declined"));

        places.release();
        places.release();

        assertThat(log).containsExactly("a", "declined", "b");
        assertThat(places.tryTake()).isTrue();
    }

    private void claim(String name) {
        places.claim(() -> log.add(name), () -> log.add(name + " gave up"));
    }
}
