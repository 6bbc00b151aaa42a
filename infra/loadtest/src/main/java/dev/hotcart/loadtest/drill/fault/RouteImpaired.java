package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.infra.ServerProcess;
import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.rig.Network;
import dev.hotcart.loadtest.drill.rig.Rig;
import java.util.function.Predicate;

/** The network between one instance and one kind of server fails, from the middle of a batch on. */
final class RouteImpaired extends Fault {
    private final ServerProcess instance;
    private final String servers;
    private final Network.Condition condition;

    /** @param servers begins their names */
    RouteImpaired(Scene scene, String servers, Network.Condition condition) {
        super(scene);
        this.instance = rig.instance(scene.random().nextInt(Rig.INSTANCES));
        this.servers = servers;
        this.condition = condition;
    }

    @Override
    public void strike() {
        Predicate<Network.Route> routes = route ->
                route.client().equals(instance.name()) && route.server().startsWith(servers);
        rig.mysqlTap()
                .atNext(next -> next.isMidBatchOn(instance), () -> rig.network().impair(routes, condition));
        Await.elapsed(LONG);
        // If this instance relayed the events, the other must take over.
        rig.database().awaitRelay();
    }

    @Override
    public void heal() {
        rig.network().mend();
    }
}
