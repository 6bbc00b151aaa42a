package dev.hotcart.loadtest.bench;

import java.util.HashMap;
import java.util.Map;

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

    /** For rounds that spoil their yardstick: it is measured once, before the first. */
    default Workload againstFirstOf(Workload yardstick) {
        Map<Integer, Sample> references = new HashMap<>();
        return against(seconds -> references.computeIfAbsent(seconds, yardstick::run));
    }
}
