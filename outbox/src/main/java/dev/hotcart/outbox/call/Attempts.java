package dev.hotcart.outbox.call;

import dev.hotcart.common.Unavailable;
import dev.hotcart.outbox.CallQueue;
import dev.hotcart.outbox.CallResult;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.retry.RetryPolicy;
import org.springframework.core.retry.RetryTemplate;
import tools.jackson.databind.json.JsonMapper;

/** Makes one claimed call, and records how it went. */
final class Attempts<T> {
    private static final Logger log = LoggerFactory.getLogger(Attempts.class);
    private static final Duration LONGEST_BACK_OFF = Duration.ofHours(1);

    /** Twelve that double up to an hour, and then three days of them. */
    private static final int MAX_FAILURES = 12 + 72;

    private static final int MAX_CRASHES = 4;

    /** A result that is not recorded means a second call, so this outlasts a long outage of MySQL. */
    private static final RetryTemplate WHILE_MYSQL_IS_DOWN = new RetryTemplate(RetryPolicy.builder()
            .predicate(Unavailable::explains)
            .maxRetries(7_200)
            .delay(Duration.ofMillis(500))
            .build());

    private final CallQueue<T> queue;
    private final CallTable table;
    private final JsonMapper json;
    private final Clock clock;

    Attempts(CallQueue<T> queue, CallTable table, JsonMapper json, Clock clock) {
        this.queue = queue;
        this.table = table;
        this.json = json;
        this.clock = clock;
    }

    CallResult make(CallTable.Claimed call) {
        if (call.unfinished() >= MAX_CRASHES) {
            return new CallResult.Refused("An instance died in each of its last " + MAX_CRASHES + " attempts");
        }
        try {
            return queue.handler()
                    .apply(new CallQueue.Call<>(
                            call.id(), json.readValue(call.payload(), queue.type()), call.unfinished()));
        } catch (RuntimeException e) {
            if (Unavailable.explains(e)) {
                return new CallResult.Postponed(clock.instant().plusSeconds(1));
            }
            log.error("Call {} of the queue {} failed", call.id(), queue.name(), e);
            return new CallResult.Failed(e.getClass().getSimpleName() + ": the log has the cause");
        }
    }

    void record(CallTable.Claimed call, CallResult result) {
        WHILE_MYSQL_IS_DOWN.invoke(() -> {
            switch (result) {
                case CallResult.Done _ -> table.finish(call.id());
                case CallResult.Postponed(Instant until) -> table.putBack(call.id(), until, 0, null);
                case CallResult.ServerDown(String reason) ->
                    table.putBack(call.id(), clock.instant(), call.failures(), reason);
                case CallResult.TooFast(String reason) ->
                    table.putBack(call.id(), clock.instant(), call.failures(), reason);
                case CallResult.Failed(String reason)
                when call.failures() < MAX_FAILURES ->
                    table.putBack(
                            call.id(), clock.instant().plus(backOff(call.failures())), call.failures() + 1, reason);
                case CallResult.Failed(String reason) -> park(call, reason);
                case CallResult.Refused(String reason) -> park(call, reason);
            }
        });
    }

    private void park(CallTable.Claimed call, String reason) {
        table.putBack(call.id(), null, call.failures() + 1, reason);
        log.warn("Call {} of the queue {} is parked: {}", call.id(), queue.name(), reason);
    }

    private static Duration backOff(int failures) {
        return Duration.ofSeconds(Math.min(1L << Math.min(failures, 12), LONGEST_BACK_OFF.toSeconds()));
    }
}
