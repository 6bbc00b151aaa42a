package dev.hotcart.loadtest.bench;

/** One round of load. */
interface Workload {

    Sample run(int seconds);

    /** Each round measures the yardstick first, so that both meet the machine in the same mood. */
    default Workload against(Workload yardstick) {
        return seconds -> {
            Sample reference = yardstick.run(seconds);
            return run(seconds).against(reference);
        };
    }
}
