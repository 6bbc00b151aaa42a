package dev.hotcart.outbox.call;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ThrottleTest {
    @Test
    void itSlowsDownToOneCallAMinuteAndRecoversItsOwnPace() {
        Throttle throttle = new Throttle(5);

        throttle.slowDown();
        throttle.slowDown();
        assertThat(throttle.gap()).hasSeconds(1);
        IntStream.range(0, 20).forEach(_ -> throttle.slowDown());
        assertThat(throttle.gap()).hasMinutes(1);
        IntStream.range(0, 200).forEach(_ -> throttle.speedUp());
        assertThat(throttle.gap()).hasMillis(200);
    }

    @Test
    void aPaceCanBeUnderOneASecond() {
        assertThat(new Throttle(0.25).gap()).hasSeconds(4);
    }
}
