package dev.hotcart.infra.process;

import java.time.Duration;

/** What a process has done so far. */
record Activity(Duration processorTime, long logBytes) {

    /** An idle JVM uses the processor too, but less than a hundredth of the time. */
    boolean showsWorkSince(Activity earlier, Duration elapsed) {
        return logBytes > earlier.logBytes
                || processorTime.minus(earlier.processorTime).compareTo(elapsed.dividedBy(100)) > 0;
    }
}
