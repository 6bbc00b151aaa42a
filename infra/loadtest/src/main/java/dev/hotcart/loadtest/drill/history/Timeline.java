package dev.hotcart.loadtest.drill.history;

import static java.util.Comparator.comparing;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * The outages of a drill, in order.
 *
 * @param rejoins while a lost member came back into its group, which pauses commits and so is the last part of that fault
 */
public record Timeline(List<Outage> outages, List<Outage> rejoins) {

    /**
     * When something that began at {@code since} must be done: {@code normally}, or if a fault got in its way,
     * {@code grace} after the recovery.
     */
    public Instant deadline(Instant since, Instant normally, Duration grace) {
        Instant deadline = normally;
        for (Outage outage : Stream.concat(outages.stream(), rejoins.stream())
                .sorted(comparing(Outage::startedAt))
                .toList()) {
            if (!outage.startedAt().isAfter(deadline) && outage.recoveredAt().isAfter(since)) {
                deadline =
                        Collections.max(List.of(deadline, outage.recoveredAt().plus(grace)));
            }
        }
        return deadline;
    }

    /** @param timeToAnswer what another instance has for a call that it took over */
    public boolean hadInstanceAway(Call<?> call, Duration timeToAnswer) {
        return outages.stream()
                .flatMap(outage -> outage.absences().stream())
                .anyMatch(absence -> absence.explains(call) || absence.passedOn(call, timeToAnswer));
    }
}
