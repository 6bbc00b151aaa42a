package dev.hotcart.common.web.admission;

import dev.hotcart.common.capacity.Chore;
import dev.hotcart.common.capacity.Pace;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.tomcat.TomcatWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;
import org.springframework.util.unit.DataSize;

/**
 * Bounds the requests in flight. Virtual threads remove the pool that used to, yet Tomcat's buffers still cost up to
 * 100 KB a request, so a rush of connections would exhaust the heap. Here a request waits for its {@link AdmissionState} before it
 * gets those buffers, and if that does not come soon, it is read only to be refused.
 */
@Component
class Admission implements Executor, WebServerFactoryCustomizer<TomcatWebServerFactory> {

    private static final int MAX_BEING_REFUSED = 64;
    private static final int SOCKET_BUFFER_BYTES = 2_048;

    private final ThreadFactory threads = Thread.ofVirtual().name("request-", 0).factory();
    private final Permits refusals = new Permits(MAX_BEING_REFUSED, System::nanoTime);

    /** No request waits for as long as a pace stays busy. */
    private final Pace expiryPace = new Pace(Duration.ofMillis(50), Duration.ofSeconds(1));

    private final Permits permits;
    private final WaitingRoom room;

    Admission(
            @Value("${hotcart.http.max-in-flight:256}") int maxInFlight,
            @Value("${hotcart.http.waiting-room:160MB}") DataSize waitingRoom) {
        this.permits = new Permits(maxInFlight, System::nanoTime);
        this.room = new WaitingRoom(waitingRoom.toBytes());
    }

    @Bean
    Chore admissionExpiry() {
        return new Chore("admission", expiryPace, () -> permits.expire(AdmissionState.MAX_WAIT));
    }

    @Override
    public void customize(TomcatWebServerFactory tomcat) {
        tomcat.setProtocol(AdmissionProtocol.class.getName());
        tomcat.addConnectorCustomizers(connector -> {
            connector.getProtocolHandler().setExecutor(this);
            // These two belong to the connection, so they are paid for even while it waits.
            connector.setProperty("socket.appReadBufSize", Integer.toString(SOCKET_BUFFER_BYTES));
            connector.setProperty("socket.appWriteBufSize", Integer.toString(SOCKET_BUFFER_BYTES));
        });
    }

    @Override
    public void execute(Runnable socketEvent) {
        expiryPace.wake();
        AdmissionState state = new AdmissionState(permits, room);
        permits.claim(
                () -> start(() -> state.runWithPermit(socketEvent)),
                () -> refusals.claimAhead(() -> start(() -> state.runToRefuse(socketEvent, refusals::release))));
    }

    private boolean start(Runnable task) {
        threads.newThread(task).start();
        return true;
    }
}
