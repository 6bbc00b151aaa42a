package dev.hotcart.loadtest.load;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** How long each buyer waited, from their first try to their final answer. A request's own time would hide the retries. */
final class Waits {

    private record Wait(long fromNanos, long untilNanos) {}

    private final Map<String, Wait> byBuyer = new ConcurrentHashMap<>();

    /** A buyer who clicks twice waits until both clicks are answered. */
    void add(String buyer, long fromNanos, long untilNanos) {
        byBuyer.merge(
                buyer,
                new Wait(fromNanos, untilNanos),
                (one, other) -> new Wait(
                        Math.min(one.fromNanos(), other.fromNanos()), Math.max(one.untilNanos(), other.untilNanos())));
    }

    /** The longest wait among the quickest {@code percent} of the buyers. */
    double secondsOf(int percent) {
        return byBuyer.values().stream()
                .mapToDouble(wait -> (wait.untilNanos() - wait.fromNanos()) / 1e9)
                .sorted()
                .skip(Math.max(0, Math.ceilDiv(byBuyer.size() * percent, 100) - 1))
                .findFirst()
                .orElse(Double.NaN);
    }

    /** Longer than planned if the load generator itself fell behind. */
    double secondsToArrive() {
        var arrivals = byBuyer.values().stream().mapToLong(Wait::fromNanos).summaryStatistics();
        return (arrivals.getMax() - arrivals.getMin()) / 1e9;
    }

    @Override
    public String toString() {
        return "median %.3f s, p99 %.3f s, longest %.3f s".formatted(secondsOf(50), secondsOf(99), secondsOf(100));
    }
}
