package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.loadtest.drill.history.Outage;
import dev.hotcart.loadtest.drill.rig.Rig;
import dev.hotcart.loadtest.drill.traffic.Traffic;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.random.RandomGenerator;

/** One way to break the stack, used once. */
public abstract class Fault {

    /** Past every hold, lock, lease and timeout in the shop. */
    static final Duration LONG = Duration.ofSeconds(8);

    /** Long enough to see how the shop sells once it has had three seconds to notice. */
    static final Duration SHORT = Duration.ofSeconds(5);

    /** What a fault works on. */
    public record Scene(Rig rig, Traffic traffic, RandomGenerator random) {}

    final Rig rig;
    final List<Outage.Absence> absences = new CopyOnWriteArrayList<>();

    Fault(Scene scene) {
        this.rig = scene.rig();
    }

    /** Runs a little before the fault, while all is well. */
    public void prepare() {}

    /** Breaks something, and returns when it is time to heal it. */
    public abstract void strike();

    /** The time to recover counts from this call. */
    public void heal() {}

    /** Whether the shop recovers without a member of the MySQL group, which rejoins afterwards. */
    public boolean expelsAMember() {
        return false;
    }

    public List<Outage.Absence> absences() {
        return List.copyOf(absences);
    }
}
