package dev.hotcart.common.admission;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.tomcat.TomcatWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;
import org.springframework.util.unit.DataSize;

/**
 * Bounds the requests in flight. Virtual threads remove the pool that used to, yet Tomcat's buffers still cost up to
 * 100 KB a request, so a rush of connections would exhaust the heap. Here a request waits for its {@link Turn} before it
 * gets those buffers, and if that does not come soon, it is read only to be refused.
 */
@Component
class Admission implements Executor, WebServerFactoryCustomizer<TomcatWebServerFactory>, AutoCloseable {
    private static final long EXPIRE_EVERY_MILLIS = 50;

    private static final int MAX_BEING_REFUSED = 64;
    private static final int SOCKET_BUFFER_BYTES = 2_048;

    private final ThreadFactory threads = Thread.ofVirtual().name("request-", 0).factory();
    private final Places refusals = new Places(MAX_BEING_REFUSED, System::nanoTime);

    /** Its own, because an outage can keep all the shared scheduler's threads waiting. */
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("admission").daemon().factory());

    private final Places places;
    private final WaitingRoom room;

    Admission(
            @Value("${hotcart.http.max-in-flight:1024}") int maxInFlight,
            @Value("${hotcart.http.waiting-room:160MB}") DataSize waitingRoom) {
        this.places = new Places(maxInFlight, System::nanoTime);
        this.room = new WaitingRoom(waitingRoom.toBytes());
        var _ = timer.scheduleWithFixedDelay(() -> places.expire(Turn.MAX_WAIT), 0, EXPIRE_EVERY_MILLIS, MILLISECONDS);
    }

    @Override
    public void customize(TomcatWebServerFactory tomcat) {
        tomcat.setProtocol(TurnTakingProtocol.class.getName());
        tomcat.addConnectorCustomizers(connector -> {
            connector.getProtocolHandler().setExecutor(this);
            // These two belong to the connection, so they are paid for even while it waits.
            connector.setProperty("socket.appReadBufSize", Integer.toString(SOCKET_BUFFER_BYTES));
            connector.setProperty("socket.appWriteBufSize", Integer.toString(SOCKET_BUFFER_BYTES));
        });
    }

    @Override
    public void execute(Runnable socketEvent) {
        Turn turn = new Turn(places, room);
        places.claim(
                () -> start(() -> turn.runInPlace(socketEvent)),
                () -> refusals.claimAhead(() -> start(() -> turn.runToRefuse(socketEvent, refusals::release))));
    }

    private boolean start(Runnable task) {
        threads.newThread(task).start();
        return true;
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }
}
