package dev.hotcart.app.warmup;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProgressTest {

    private final Progress progress = new Progress();

    @Test
    void itHasStoppedAfterTwoLapsThatGainNothingWithAQuietCompiler() {
        progress.add(new Progress.Lap(100, 0));
        progress.add(new Progress.Lap(200, 0));
        progress.add(new Progress.Lap(205, 0));
        assertThat(progress.hasStopped()).isFalse();

        progress.add(new Progress.Lap(190, 0));
        assertThat(progress.hasStopped()).isTrue();
    }

    @Test
    void aRateThatStandsStillIsNotEnoughWhileTheCompilerWorks() {
        IntStream.range(0, 5).forEach(_ -> progress.add(new Progress.Lap(100, 0.9)));

        assertThat(progress.hasStopped()).isFalse();
    }
}
