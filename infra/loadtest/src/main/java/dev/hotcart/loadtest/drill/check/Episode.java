package dev.hotcart.loadtest.drill.check;

import dev.hotcart.loadtest.drill.history.Call;
import dev.hotcart.loadtest.drill.history.History;
import dev.hotcart.loadtest.drill.history.Outage;
import dev.hotcart.loadtest.drill.history.Request;
import dev.hotcart.loadtest.drill.rig.Health;
import java.util.List;
import java.util.stream.Stream;

/**
 * One fault as it was seen from outside.
 *
 * @param health of each instance, just before the healing
 * @param logs what each instance wrote from the fault until a little after the recovery
 */
public record Episode(Outage outage, History history, List<Health> health, List<String> logs) {

    <R extends Request> Stream<Call<R>> sentDuringFault(Class<R> kind) {
        return history.of(kind).filter(call -> call.wasSentBetween(outage.startedAt(), outage.healingAt()));
    }
}
