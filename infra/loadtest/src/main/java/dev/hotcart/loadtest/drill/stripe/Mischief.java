package dev.hotcart.loadtest.drill.stripe;

import dev.hotcart.fakestripe.Mishap;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.databind.JsonNode;

/** What Stripe does wrong during the drill. */
final class Mischief {
    private static final int ONE_IN = 25;
    /** Those that pass by themselves. */
    private static final List<Mishap> MISHAPS = List.of(
            Mishap.NONE,
            Mishap.RATE_LIMITED,
            Mishap.ERROR_BEFORE_ACTING,
            Mishap.ERROR_AFTER_ACTING,
            Mishap.ANSWER_LOST,
            Mishap.HANG);

    private final Random random;
    private final AtomicInteger mishaps = new AtomicInteger();

    Mischief(long seed) {
        this.random = new Random(seed);
    }

    /** Each of the five mishaps strikes one call in 25. */
    Mishap next() {
        int drawn = random.nextInt(ONE_IN);
        Mishap mishap = drawn < MISHAPS.size() ? MISHAPS.get(drawn) : Mishap.NONE;
        mishaps.addAndGet(mishap == Mishap.NONE ? 0 : 1);
        return mishap;
    }

    /** A third of all events are dropped for good. A refund in the dashboard is only late, as nothing else tells of it. */
    List<Duration> deliveriesOf(JsonNode event) {
        boolean isFromDashboard = event.at("/data/object/metadata").isEmpty();
        return random.ints(Math.max(random.nextInt(3), isFromDashboard ? 1 : 0), 0, 6_000)
                .mapToObj(Duration::ofMillis)
                .toList();
    }

    int mishaps() {
        return mishaps.get();
    }
}
