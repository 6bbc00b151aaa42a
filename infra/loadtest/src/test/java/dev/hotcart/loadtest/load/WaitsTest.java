package dev.hotcart.loadtest.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WaitsTest {

    private static final long SECOND = 1_000_000_000;

    private final Waits waits = new Waits();

    @Test
    void percentilesAreThoseOfBuyers() {
        IntStream.rangeClosed(1, 200).forEach(i -> waits.add("buyer " + i, SECOND, SECOND + i * SECOND));

        assertThat(waits.secondsOf(50)).isEqualTo(100);
        assertThat(waits.secondsOf(99)).isEqualTo(198);
        assertThat(waits.secondsOf(100)).isEqualTo(200);
    }

    @Test
    void aDoubleClickWaitsFromItsFirstClickToItsLastAnswer() {
        waits.add("ada", 2 * SECOND, 3 * SECOND);
        waits.add("ada", SECOND, 2 * SECOND);

        assertThat(waits.secondsOf(50)).isEqualTo(2);
    }
}
