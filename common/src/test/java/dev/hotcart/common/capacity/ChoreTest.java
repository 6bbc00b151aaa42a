package dev.hotcart.common.capacity;

import static org.awaitility.Awaitility.await;

import dev.hotcart.common.Unavailable;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ChoreTest {

    private final Pace pace = new Pace(Duration.ofMillis(1), Duration.ofDays(1));
    private final AtomicInteger rounds = new AtomicInteger();

    @Test
    void itRestsUntilItIsWokenAndThenLooksOften() {
        Chore chore = new Chore("test", pace, rounds::incrementAndGet);
        chore.start();
        await().during(Duration.ofMillis(100)).until(() -> rounds.get() == 1);

        pace.wake();

        await().until(() -> rounds.get() > 10);
        chore.stop();
    }

    @Test
    void withNoSignOfWorkItStillLooksAndOutlivesAFailure() {
        Chore chore = new Chore("test", new Pace(Duration.ofDays(1), Duration.ofMillis(1)), () -> {
            rounds.incrementAndGet();
            throw Unavailable.database();
        });
        chore.start();

        await().until(() -> rounds.get() > 10);
        chore.stop();
    }

    @Test
    void stoppingEndsItsRest() {
        AtomicBoolean stopped = new AtomicBoolean();
        Chore chore = new Chore("test", pace, rounds::incrementAndGet);
        chore.start();
        await().until(() -> rounds.get() == 1);

        chore.stop(() -> stopped.set(true));

        await().untilTrue(stopped);
    }
}
