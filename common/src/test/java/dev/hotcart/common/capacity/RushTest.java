package dev.hotcart.common.capacity;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class RushTest {

    private final AtomicLong nanos = new AtomicLong(-5_000_000_000L);
    private final Rush rush = new Rush(nanos::get);

    @Test
    void steadyTradeIsNoRush() {
        arrive(100, Duration.ofSeconds(5));

        assertThat(rush.isOn()).isFalse();
    }

    @Test
    void heavyWorkGivesWayToABusyCheckoutButNotToAFewOrders() {
        long start = nanos.get();
        rush.count(10);
        assertThat(rush.wasBusySince(start)).isFalse();

        arrive(100, Duration.ofSeconds(1));
        assertThat(rush.wasBusySince(start)).isTrue();

        arrive(0, Duration.ofSeconds(1));
        assertThat(rush.wasBusySince(nanos.get())).isFalse();
    }

    @Test
    void aCrowdIsARushUntilItHasBeenCalmForASecond() {
        arrive(1_000, Duration.ofMillis(100));
        assertThat(rush.isOn()).isTrue();

        arrive(0, Duration.ofMillis(900));
        assertThat(rush.isOn()).isTrue();

        arrive(0, Duration.ofMillis(100));
        assertThat(rush.isOn()).isFalse();
    }

    @Test
    void aCrowdThatStaysHoldsNothingBackAfterFifteenSecondsButTheNextOneDoes() {
        arrive(1_000, Duration.ofSeconds(14));
        assertThat(rush.isOn()).isTrue();

        arrive(1_000, Duration.ofSeconds(2));
        assertThat(rush.isOn()).isFalse();

        arrive(0, Duration.ofSeconds(2));
        arrive(1_000, Duration.ofSeconds(1));
        assertThat(rush.isOn()).isTrue();
    }

    private void arrive(int perSecond, Duration time) {
        for (long millis = 0; millis < time.toMillis(); millis += 10) {
            if (perSecond > 0) {
                rush.count(perSecond / 100);
            }
            nanos.addAndGet(10_000_000);
        }
    }
}
