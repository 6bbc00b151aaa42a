package dev.hotcart.common.web.admission;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class PermitsTest {
    private final AtomicLong nanos = new AtomicLong();
    private final Permits permits = new Permits(1, nanos::get);
    private final List<String> log = new ArrayList<>();

    @Test
    void aPlaceThatIsGivenUpGoesAtOnceToTheFirstInLine() {
        List.of("a", "b", "c").forEach(this::claim);
        assertThat(log).containsExactly("a");

        permits.release();

        assertThat(log).containsExactly("a", "b");
        assertThat(permits.tryTake()).isFalse();
    }

    @Test
    void aBurstThatFitsTheWaitIsServedInTurn() {
        List.of("a", "old").forEach(this::claim);
        nanos.set(Duration.ofMillis(1_800).toNanos());
        claim("new");

        permits.release();

        assertThat(log).containsExactly("a", "old");
    }

    @Test
    void inAnOverloadTheNewestIsServedAndTheOldestGivesUp() {
        List.of("a", "old").forEach(this::claim);
        nanos.set(Duration.ofSeconds(2).toNanos());
        List.of("new", "newest").forEach(this::claim);

        permits.release();
        permits.expire(Duration.ofSeconds(2));
        permits.release();

        assertThat(log).containsExactly("a", "newest", "old gave up", "new");
    }

    @Test
    void aPlaceThatIsDeclinedIsNotLost() {
        List.of("a", "b").forEach(this::claim);
        permits.claimAhead(() -> !log.add("declined"));

        permits.release();
        permits.release();

        assertThat(log).containsExactly("a", "declined", "b");
        assertThat(permits.tryTake()).isTrue();
    }

    private void claim(String name) {
        permits.claim(() -> log.add(name), () -> log.add(name + " gave up"));
    }
}
