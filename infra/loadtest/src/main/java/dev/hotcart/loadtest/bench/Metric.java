package dev.hotcart.loadtest.bench;

import java.util.Arrays;

/** A figure that a round can yield. */
enum Metric {
    RATE("rate", "%,.0f/s"),
    YARDSTICK("yardstick", "%,.0f/s"),
    RATIO("ratio", "%.2fx"),
    AGAINST("against the other commit", "%.2fx"),
    OTHER_RATE("its rate", "%,.0f/s"),
    MEDIAN("median", "%.1f ms"),
    P99("p99", "%.1f ms"),
    READY("ready in", "%.1f s"),
    SMALLER_SHARE("smaller share", "%.0f%%"),
    PER_STATEMENT("refusals per statement", "%.1f"),
    CLOSING_TIME("all closed in", "%.1f s"),
    PLACING_TIME("all winners placed in", "%.1f s"),
    RANKING_TIME("ranked in", "%.1f s"),
    TURN_DELAY("a freed unit made a turn in", "%.1f s"),
    POLLS_PASSED("polls past nginx", "%.1f/s"),
    IMPORT_TIME("imported in", "%.1f s"),
    HEAP_GROWTH("heap growth", "%.0f%%"),
    DRAIN("backlog drained in", "%.1f s"),
    FAILURES("failures", "%,.0f");

    private final String label;
    private final String format;

    Metric(String label, String format) {
        this.label = label;
        this.format = format;
    }

    /** The median, except that a fault in any round counts. */
    double summarize(double[] rounds) {
        double[] sorted = Arrays.stream(rounds).sorted().toArray();
        return switch (this) {
            case DRAIN, FAILURES -> sorted[sorted.length - 1];
            default -> (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
        };
    }

    String format(double value) {
        return format.formatted(value);
    }

    String describe(double value) {
        return label + " " + format(value);
    }
}
