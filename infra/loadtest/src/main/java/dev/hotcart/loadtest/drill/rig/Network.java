package dev.hotcart.loadtest.drill.rig;

import dev.hotcart.infra.Detours;
import dev.hotcart.infra.Endpoint;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.apache.commons.io.IOUtils;

/** Carries the traffic between the stack's processes, so that a drill can hold it up without being root. */
public final class Network implements Detours, AutoCloseable {
    /** The names of the processes at the ends of a connection. The client's is empty until it is known. */
    public record Route(String client, String server) {}

    public enum Condition {
        SOUND,
        /** What the client sends arrives 200 ms late. */
        LATE,
        /** Nothing arrives, not even the end of a connection. As with TCP, it all does once the route is sound. */
        SILENT
    }

    private final Map<Route, ServerSocket> listeners = new ConcurrentHashMap<>();
    private final MysqlTap mysqlTap;
    private final UnaryOperator<String> senderOf;
    private volatile Function<Route, Condition> conditions = _ -> Condition.SOUND;

    /** @param senderOf names the process that sent a connection's first bytes */
    Network(MysqlTap mysqlTap, UnaryOperator<String> senderOf) {
        this.mysqlTap = mysqlTap;
        this.senderOf = senderOf;
    }

    @Override
    public Endpoint between(String client, String server, Endpoint address) {
        return Endpoint.loopback(listeners
                .computeIfAbsent(new Route(client, server), route -> listen(route, address))
                .getLocalPort());
    }

    public void impair(Predicate<Route> routes, Condition condition) {
        conditions = route -> routes.test(route) ? condition : Condition.SOUND;
    }

    public void mend() {
        conditions = _ -> Condition.SOUND;
    }

    Condition conditionOf(Route route) {
        return conditions.apply(route);
    }

    Route identify(Route route, String greeting) {
        return route.client().equals(ANYONE) ? new Route(senderOf.apply(greeting), route.server()) : route;
    }

    private ServerSocket listen(Route route, Endpoint address) {
        boolean isTapped = !route.client().equals(ANYONE) && route.server().startsWith("mysql");
        try {
            var listener = new ServerSocket(0, 200, InetAddress.getLoopbackAddress());
            Link.inBackground(() -> {
                while (!listener.isClosed()) {
                    Predicate<String> tap = isTapped ? mysqlTap.onConnectionOf(route.client()) : _ -> false;
                    new Link(this, route, listener.accept(), tap).connectTo(address);
                }
            });
            return listener;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        listeners.values().forEach(IOUtils::closeQuietly);
    }
}
