package dev.hotcart.loadtest.drill.rig;

import dev.hotcart.infra.process.Wait;
import dev.hotcart.loadtest.LoadTestException;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Waits that a drill cannot go on without. */
public final class Await {

    private static final Duration LIMIT = Duration.ofSeconds(90);

    private Await() {}

    public static void until(String what, BooleanSupplier condition) {
        if (!Wait.until(condition, LIMIT)) {
            throw new LoadTestException("Waited %d s in vain until %s.".formatted(LIMIT.toSeconds(), what));
        }
    }

    public static void elapsed(Duration time) {
        try {
            Thread.sleep(time);
        } catch (InterruptedException e) {
            throw LoadTestException.interrupted(e);
        }
    }
}
