package dev.hotcart.loadtest.bench;

import java.time.Duration;

/**
 * Repeats a workload until it stops getting faster.
 *
 * @param coldStart the least that a new instance gets; three times that is the most that any workload gets
 */
record WarmUp(int sliceSeconds, Duration coldStart) {

    private static final double STEADY_GAIN = 1.05;

    void untilSteady(Workload workload, boolean isCold) {
        Duration least = isCold ? coldStart : Duration.ZERO;
        Duration spent = Duration.ZERO;
        double best = 0;
        boolean steady;
        System.out.print("  warm-up:");
        do {
            double rate = workload.run(sliceSeconds).get(Metric.RATE);
            System.out.print(" " + Metric.RATE.format(rate));
            steady = rate <= best * STEADY_GAIN;
            best = Math.max(best, rate);
            spent = spent.plusSeconds(sliceSeconds);
        } while (spent.compareTo(steady ? least : coldStart.multipliedBy(3)) < 0);
        System.out.println(steady ? "" : " (not yet steady)");
    }
}
