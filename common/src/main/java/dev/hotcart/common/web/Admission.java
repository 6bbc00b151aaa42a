package dev.hotcart.common.web;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.tomcat.ConfigurableTomcatWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;

/**
 * Bounds the requests in flight. Virtual threads remove the pool that used to, yet Tomcat's buffers still cost about
 * 100 KB a request, so a rush of connections would exhaust the heap. Here a request waits before it gets those buffers,
 * and if its turn does not come soon, it is read only to be refused.
 */
@Component
class Admission implements Executor, WebServerFactoryCustomizer<ConfigurableTomcatWebServerFactory> {

    private static final Duration MAX_WAIT = Duration.ofSeconds(2);
    private static final int MAX_BEING_REFUSED = 64;
    private static final int SOCKET_BUFFER_BYTES = 2_048;
    private static final ScopedValue<Boolean> TURNED_AWAY = ScopedValue.newInstance();

    private final ThreadFactory threads = Thread.ofVirtual().name("request-", 0).factory();
    private final Semaphore refusing = new Semaphore(MAX_BEING_REFUSED, true);
    private final Semaphore serving;

    Admission(@Value("${hotcart.http.max-in-flight:1024}") int maxInFlight) {
        this.serving = new Semaphore(maxInFlight, true);
    }

    static boolean isTurnedAway() {
        return TURNED_AWAY.isBound();
    }

    @Override
    public void customize(ConfigurableTomcatWebServerFactory tomcat) {
        tomcat.addConnectorCustomizers(connector -> {
            connector.getProtocolHandler().setExecutor(this);
            // These two belong to the connection, so they are paid for even while it waits.
            connector.setProperty("socket.appReadBufSize", Integer.toString(SOCKET_BUFFER_BYTES));
            connector.setProperty("socket.appWriteBufSize", Integer.toString(SOCKET_BUFFER_BYTES));
        });
    }

    @Override
    public void execute(Runnable socketEvent) {
        threads.newThread(() -> {
                    try {
                        admit(socketEvent);
                    } catch (InterruptedException _) {
                        Thread.currentThread().interrupt();
                    }
                })
                .start();
    }

    private void admit(Runnable socketEvent) throws InterruptedException {
        if (serving.tryAcquire(MAX_WAIT.toMillis(), MILLISECONDS)) {
            runAndRelease(socketEvent, serving);
        } else {
            refusing.acquire();
            ScopedValue.where(TURNED_AWAY, true).run(() -> runAndRelease(socketEvent, refusing));
        }
    }

    private static void runAndRelease(Runnable socketEvent, Semaphore held) {
        try {
            socketEvent.run();
        } finally {
            held.release();
        }
    }
}
