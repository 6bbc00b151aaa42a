package dev.hotcart.loadtest.bench;

import java.util.ArrayList;
import java.util.List;

/** Ten laps of six workloads, a round each, with the live heap measured after each lap. */
record Soak(Rig rig) implements Workload {

    private static final int LAPS = 10;

    @Override
    public Sample run(int seconds) {
        var orders = new OrderLoads(rig);
        var reads = new ReadLoads(rig);
        List<Workload> lap = List.of(
                orders.hotSku(),
                reads.hotProduct(),
                orders.threeLines(),
                reads.skewed(),
                new Payments(rig),
                orders.refusals());
        List<Sample> rounds = new ArrayList<>();
        double[] heap = new double[LAPS];
        for (int i = 0; i < LAPS; i++) {
            lap.forEach(workload -> rounds.add(workload.run(seconds)));
            heap[i] = (double) rig.jvm().liveHeapBytes();
            System.out.printf("  lap %d: %.0f MB live%n", i + 1, heap[i] / (1 << 20));
        }
        Sample worst = Sample.summarize(rounds);
        return Sample.of(Metric.HEAP_GROWTH, growthPercent(heap))
                .with(Metric.DRAIN, worst.get(Metric.DRAIN))
                .plusFailures(worst.get(Metric.FAILURES));
    }

    /** The last three laps against the third to the fifth. The first two fill the caches. */
    private static double growthPercent(double[] heap) {
        return 100 * ((heap[7] + heap[8] + heap[9]) / (heap[2] + heap[3] + heap[4]) - 1);
    }
}
