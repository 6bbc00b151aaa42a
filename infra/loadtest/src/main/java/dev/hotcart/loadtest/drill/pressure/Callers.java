package dev.hotcart.loadtest.drill.pressure;

import dev.hotcart.loadtest.api.Answer;
import dev.hotcart.loadtest.api.NoAnswer;
import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.traffic.Crowd;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Clients that each call again as soon as they have an answer, whatever it says, until this is closed. */
final class Callers implements AutoCloseable {

    private final Crowd threads = new Crowd();
    private final LongAdder served = new LongAdder();
    private final LongAdder refused = new LongAdder();
    private final AtomicLong slowestNanos = new AtomicLong();
    private final Set<String> improper = ConcurrentHashMap.newKeySet();
    private volatile boolean open = true;

    /** {@code call} gets the caller's number. */
    void start(int count, Duration pause, IntFunction<Answer> call) {
        IntStream.range(0, count)
                .forEach(number -> threads.execute(() -> {
                    // So that they do not march in step.
                    Await.elapsed(pause.multipliedBy(number).dividedBy(count));
                    while (open) {
                        record(() -> call.apply(number));
                        Await.elapsed(pause);
                    }
                }));
    }

    long served() {
        return served.sum();
    }

    /** Gives how many have been served each second since this call. */
    DoubleSupplier rateFromNow() {
        long before = served();
        long start = System.nanoTime();
        return () -> (served() - before) * 1e9 / (System.nanoTime() - start);
    }

    double rateDuring(Runnable time) {
        DoubleSupplier rate = rateFromNow();
        time.run();
        return rate.getAsDouble();
    }

    long refused() {
        return refused.sum();
    }

    Duration slowest() {
        return Duration.ofNanos(slowestNanos.get());
    }

    /** All that was neither a success nor a 429 or 503 with Retry-After. */
    Set<String> improper() {
        return improper;
    }

    private void record(Supplier<Answer> call) {
        long start = System.nanoTime();
        try {
            Answer answer = call.get();
            if (answer.succeeded()) {
                served.increment();
            } else if (Set.of(429, 503).contains(answer.status())
                    && answer.headers().firstValue("Retry-After").isPresent()) {
                refused.increment();
            } else {
                improper.add(answer.toString());
            }
        } catch (NoAnswer e) {
            improper.add(String.valueOf(e.getMessage()));
        }
        slowestNanos.accumulateAndGet(System.nanoTime() - start, Math::max);
    }

    @Override
    public void close() {
        open = false;
        threads.close();
    }
}
