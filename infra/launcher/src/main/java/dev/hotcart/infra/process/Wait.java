package dev.hotcart.infra.process;

import dev.hotcart.infra.InfraException;
import java.time.Duration;
import java.util.function.BooleanSupplier;

public final class Wait {

    private static final Duration POLL_INTERVAL = Duration.ofMillis(100);

    private Wait() {}

    /** Returns whether the condition came true in time. */
    public static boolean until(BooleanSupplier condition, Duration limit) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > limit.toNanos()) {
                return false;
            }
            pause();
        }
        return true;
    }

    public static void until(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            pause();
        }
    }

    static InfraException interrupted(InterruptedException cause) {
        Thread.currentThread().interrupt();
        return new InfraException("Interrupted.", cause);
    }

    private static void pause() {
        try {
            Thread.sleep(POLL_INTERVAL);
        } catch (InterruptedException e) {
            throw interrupted(e);
        }
    }
}
