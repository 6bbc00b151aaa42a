package dev.hotcart.loadtest.drill.history;

import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * One fault, from its injection until the shop was whole again.
 *
 * @param healingAt when the drill began to undo it
 * @param absences the instances that it took away
 */
public record Outage(Instant startedAt, Instant healingAt, Instant recoveredAt, List<Absence> absences) {

    /** An instance was killed, frozen or stopped, and so could not answer. */
    public record Absence(int instance, Instant from, Instant until) {

        public boolean explains(Call<?> call) {
            return (call.instance() == instance || call.instance() == Call.ANY_INSTANCE)
                    && call.answeredAt().isAfter(from)
                    && call.sentAt().isBefore(until);
        }

        /** An instance that wakes may close a connection unread, and the balancer then passes its request on. */
        boolean passedOn(Call<?> call, Duration timeToAnswer) {
            return call.firstTried() == instance
                    && call.sentAt().isBefore(until)
                    && call.answeredAt().isAfter(until)
                    && call.answeredAt().isBefore(until.plus(timeToAnswer));
        }
    }

    public Duration length() {
        return Duration.between(startedAt, healingAt);
    }

    public Duration recovery() {
        return Duration.between(healingAt, recoveredAt);
    }
}
