package dev.hotcart.loadtest.load;

import java.time.Duration;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.atomic.LongAdder;

/** A read is stale by the time from the acknowledgement of the first edit that it missed until it was sent. */
final class Staleness {

    private final Map<String, NavigableMap<Long, Long>> editNanosByProductAndVersion = new ConcurrentHashMap<>();
    private final LongAccumulator longestNanos = new LongAccumulator(Math::max, 0);
    private final LongAdder readsChecked = new LongAdder();

    void edited(String productId, long version, long acknowledgedNanos) {
        editNanosByProductAndVersion
                .computeIfAbsent(productId, _ -> new ConcurrentSkipListMap<>())
                .put(version, acknowledgedNanos);
    }

    void read(String productId, long version, long sentNanos) {
        NavigableMap<Long, Long> edits = editNanosByProductAndVersion.get(productId);
        if (edits != null) {
            readsChecked.increment();
            edits.tailMap(version, false).values().forEach(missed -> longestNanos.accumulate(sentNanos - missed));
        }
    }

    Duration longest() {
        return Duration.ofNanos(longestNanos.get());
    }

    long readsChecked() {
        return readsChecked.sum();
    }
}
