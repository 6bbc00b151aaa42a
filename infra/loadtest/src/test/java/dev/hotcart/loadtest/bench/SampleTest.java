package dev.hotcart.loadtest.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SampleTest {

    @Test
    void aSummaryHasTheMedianRateButTheWorstFailures() {
        Sample summary = Sample.summarize(List.of(round(900, 0), round(100, 7), round(200, 0)));

        assertThat(summary.get(Metric.RATE)).isEqualTo(200);
        assertThat(summary.get(Metric.FAILURES)).isEqualTo(7);
    }

    @Test
    void aYardsticksFailuresCountAgainstTheRow() {
        Sample compared = round(600, 1).against(round(200, 2));

        assertThat(compared.get(Metric.RATIO)).isEqualTo(3);
        assertThat(compared.get(Metric.FAILURES)).isEqualTo(3);
    }

    @Test
    void aFigureThatWasNotMeasuredMeetsNoGoal() {
        assertThat(Goal.atMost(Metric.P99, 100).isMetBy(round(600, 0))).isFalse();
        assertThat(Goal.atLeast(Metric.RATIO, 0).isMetBy(round(600, 0))).isFalse();
    }

    private static Sample round(double rate, double failures) {
        return Sample.of(Metric.RATE, rate).plusFailures(failures);
    }
}
