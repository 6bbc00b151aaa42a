package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.infra.ServerProcess;
import dev.hotcart.loadtest.LoadTestException;
import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.rig.Rig;
import dev.hotcart.loadtest.drill.traffic.Traffic;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.IntStream;

/** The group's primary is taken away. The fault lasts until both instances take orders again, with no operator. */
abstract class PrimaryLost extends Fault {
    /** In which a former primary that is back could do harm. */
    private static final Duration AFTERMATH = Duration.ofSeconds(2);

    final ServerProcess primary;
    private final Traffic traffic;

    PrimaryLost(Scene scene) {
        super(scene);
        traffic = scene.traffic();
        primary = rig.stack().mysqlPrimary().orElseThrow(() -> new LoadTestException("The group has no primary."));
    }

    abstract void takeAway();

    void bringBack() {}

    @Override
    public boolean expelsAMember() {
        return true;
    }

    @Override
    public final void strike() {
        takeAway();
        Await.until("orders resume", () -> IntStream.range(0, Rig.INSTANCES).allMatch(traffic::isServedBy));
    }

    @Override
    public final void heal() {
        if (rig.stack().mysqlPrimary().equals(Optional.of(primary))) {
            throw new LoadTestException("The primary has not changed, so the drill shows nothing.");
        }
        bringBack();
        Await.elapsed(AFTERMATH);
    }
}
