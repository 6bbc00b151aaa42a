package dev.hotcart.loadtest.bench;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The figures of one round, or the summary of several. */
record Sample(Map<Metric, Double> figures) {

    static Sample of(Metric metric, double value) {
        return new Sample(Map.of(metric, value));
    }

    static Sample summarize(List<Sample> rounds) {
        Map<Metric, Double> summary = new TreeMap<>();
        for (Metric metric : rounds.getFirst().figures.keySet()) {
            summary.put(
                    metric,
                    metric.summarize(rounds.stream()
                            .mapToDouble(round -> round.get(metric))
                            .toArray()));
        }
        return new Sample(summary);
    }

    /** NaN, which meets no goal, if it was not measured. */
    double get(Metric metric) {
        return figures.getOrDefault(metric, Double.NaN);
    }

    Sample with(Metric metric, double value) {
        Map<Metric, Double> more = new TreeMap<>(figures);
        more.put(metric, value);
        return new Sample(more);
    }

    Sample plusFailures(double count) {
        return with(Metric.FAILURES, figures.getOrDefault(Metric.FAILURES, 0.0) + count);
    }

    /** A yardstick that failed would flatter the ratio, so its failures count too. */
    Sample against(Sample yardstick) {
        return with(Metric.YARDSTICK, yardstick.get(Metric.RATE))
                .with(Metric.RATIO, get(Metric.RATE) / yardstick.get(Metric.RATE))
                .plusFailures(yardstick.get(Metric.FAILURES));
    }

    /** Of two builds in one round. */
    Sample beside(Sample other) {
        return figures.containsKey(Metric.RATE)
                ? with(Metric.AGAINST, get(Metric.RATE) / other.get(Metric.RATE))
                        .with(Metric.OTHER_RATE, other.get(Metric.RATE))
                : this;
    }

    @Override
    public String toString() {
        return figures.entrySet().stream()
                .map(figure -> figure.getKey().describe(figure.getValue()))
                .collect(joining(", "));
    }
}
