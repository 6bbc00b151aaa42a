package dev.hotcart.loadtest.bench;

import java.time.Duration;

/**
 * Repeats a workload until it stops getting faster and the shop's JIT compiler has little left to do. On a few cores,
 * the rate can stand still for a while as the compiler works through its queue.
 *
 * @param coldStart the least that a new instance gets; five times that is the most that any workload gets
 */
record WarmUp(int sliceSeconds, Duration coldStart, Rig rig) {

    private static final double STEADY_GAIN = 1.05;
    private static final double QUIET_COMPILER_SHARE = 0.2;

    void untilSteady(Workload workload, boolean isCold) {
        Duration least = isCold ? coldStart : Duration.ZERO;
        Duration spent = Duration.ZERO;
        double best = 0;
        boolean steady;
        System.out.print("  warm-up:");
        do {
            Duration compiledBefore = rig.jvm().timeSpentCompiling();
            long start = System.nanoTime();
            double rate = workload.run(sliceSeconds).get(Metric.RATE);
            Duration took = Duration.ofNanos(System.nanoTime() - start);
            Duration compiled = rig.jvm().timeSpentCompiling().minus(compiledBefore);
            System.out.print(" " + Metric.RATE.format(rate));
            steady = rate <= best * STEADY_GAIN && compiled.toNanos() <= took.toNanos() * QUIET_COMPILER_SHARE;
            best = Math.max(best, rate);
            spent = spent.plus(took);
        } while (spent.compareTo(steady ? least : coldStart.multipliedBy(5)) < 0);
        System.out.println(steady ? "" : " (not yet steady)");
    }
}
