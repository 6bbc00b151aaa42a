package dev.hotcart.loadtest.bench;

/** A bound on one figure of a row. */
record Goal(Metric metric, boolean isFloor, double bound) {

    static Goal atLeast(Metric metric, double bound) {
        return new Goal(metric, true, bound);
    }

    static Goal atMost(Metric metric, double bound) {
        return new Goal(metric, false, bound);
    }

    boolean isMetBy(Sample sample) {
        return isFloor ? sample.get(metric) >= bound : sample.get(metric) <= bound;
    }

    String describe(Sample sample) {
        return "%s (%s %s)"
                .formatted(metric.describe(sample.get(metric)), isFloor ? "at least" : "at most", metric.format(bound));
    }
}
