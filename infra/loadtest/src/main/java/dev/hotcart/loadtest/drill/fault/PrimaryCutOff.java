package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.loadtest.drill.rig.Network;
import java.util.function.Predicate;

/** Nothing passes between the primary and the other members, while the instances still reach all three. */
final class PrimaryCutOff extends PrimaryLost {
    PrimaryCutOff(Scene scene) {
        super(scene);
    }

    @Override
    void takeAway() {
        Predicate<Network.Route> toOtherMembers = route -> route.client().startsWith("mysql")
                && route.client().equals(primary.name()) != route.server().equals(primary.name());
        rig.mysqlTap()
                .atNext(
                        next -> next.midBatch() && next.isCommit(),
                        () -> rig.network().impair(toOtherMembers, Network.Condition.SILENT));
    }

    @Override
    void bringBack() {
        rig.network().mend();
    }
}
