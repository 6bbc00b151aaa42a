package dev.hotcart.app.warmup;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs sale after sale on a {@link Stage}, and logs how fast they go. */
final class Rehearsal {

    private static final Logger log = LoggerFactory.getLogger(Rehearsal.class);

    /** Code that runs once a batch needs many small batches, and the loops in it need large ones. */
    private static final List<Integer> BUYERS_AT_ONCE = List.of(4, 16, 64);

    private static final long LOG_EVERY_NANOS = Duration.ofSeconds(3).toNanos();

    private final CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
    private final MockSales sales;

    Rehearsal(Stage stage) {
        this.sales = new MockSales(new StageClient(stage.api()), stage.secret());
    }

    /** It always runs one small sale, which loads the classes. */
    void runWhile(BooleanSupplier hasTime) {
        sales.runOne(BUYERS_AT_ONCE.getFirst(), () -> true);
        Progress progress = new Progress();
        long logAtNanos = System.nanoTime();
        while (!progress.hasStopped() && hasTime.getAsBoolean()) {
            Progress.Lap lap = runLap(hasTime);
            progress.add(lap);
            if (System.nanoTime() - logAtNanos >= 0) {
                log.info(
                        "Rehearsing: {} buyers a second, with the JIT at work {}% of the time",
                        Math.round(lap.perSecond()), Math.round(100 * lap.compiling()));
                logAtNanos = System.nanoTime() + LOG_EVERY_NANOS;
            }
        }
        log.info(
                "The rehearsal is over, as {}",
                progress.hasStopped() ? "it has stopped getting faster" : "its time is up");
    }

    private Progress.Lap runLap(BooleanSupplier hasTime) {
        long startNanos = System.nanoTime();
        long compiledBefore = compilingMillis();
        int buyers = BUYERS_AT_ONCE.stream()
                .takeWhile(_ -> hasTime.getAsBoolean())
                .mapToInt(atOnce -> sales.runOne(atOnce, hasTime))
                .sum();
        double seconds = (System.nanoTime() - startNanos) / 1e9;
        return new Progress.Lap(buyers / seconds, (compilingMillis() - compiledBefore) / 1e3 / seconds);
    }

    private long compilingMillis() {
        return jit == null ? 0 : jit.getTotalCompilationTime();
    }
}
