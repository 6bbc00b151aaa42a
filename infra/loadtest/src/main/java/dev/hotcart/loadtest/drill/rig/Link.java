package dev.hotcart.loadtest.drill.rig;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hotcart.infra.Endpoint;
import dev.hotcart.infra.process.Wait;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** One connection through the {@link Network}. */
final class Link {
    private static final Executor LATER = CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS, Runnable::run);
    private static final int BUFFER_BYTES = 65_536;

    interface SocketWork {
        void run() throws IOException;
    }

    private final Network network;
    private final Socket client;
    private final Predicate<String> cutsAfter;
    private volatile Network.Route route;

    Link(Network network, Network.Route route, Socket client, Predicate<String> cutsAfter) {
        this.network = network;
        this.route = route;
        this.client = client;
        this.cutsAfter = cutsAfter;
    }

    /** On a platform thread, so that a flood of virtual ones does not slow the servers down. */
    static void inBackground(SocketWork work) {
        Thread.ofPlatform().daemon().start(() -> untilClosed(work));
    }

    void connectTo(Endpoint address) {
        inBackground(() -> {
            try (client;
                    var server = new Socket(address.host(), address.port())) {
                client.setTcpNoDelay(true);
                server.setTcpNoDelay(true);
                inBackground(() -> carryAnswers(server.getInputStream()));
                carryRequests(server.getOutputStream());
            }
        });
    }

    private void carryRequests(OutputStream server) throws IOException {
        byte[] buffer = new byte[BUFFER_BYTES];
        CompletableFuture<?> underWay = CompletableFuture.completedFuture(true);
        int length = receive(client.getInputStream(), buffer);
        route = network.identify(route, new String(buffer, 0, Math.max(0, length), ISO_8859_1));
        waitOutSilence();
        for (; length >= 0; length = receive(client.getInputStream(), buffer)) {
            byte[] piece = Arrays.copyOf(buffer, length);
            if (cutsAfter.test(new String(piece, ISO_8859_1))) {
                client.close();
                server.write(piece);
                return;
            }
            if (network.conditionOf(route) == Network.Condition.LATE) {
                underWay = underWay.runAfterBothAsync(
                        CompletableFuture.runAsync(() -> {}, LATER),
                        () -> untilClosed(() -> server.write(piece)),
                        Thread::startVirtualThread);
            } else {
                underWay.join();
                server.write(piece);
            }
        }
        underWay.join();
    }

    private void carryAnswers(InputStream server) throws IOException {
        byte[] buffer = new byte[BUFFER_BYTES];
        try (client) {
            for (int length = receive(server, buffer); length >= 0; length = receive(server, buffer)) {
                client.getOutputStream().write(buffer, 0, length);
            }
        }
    }

    private int receive(InputStream from, byte[] buffer) throws IOException {
        try {
            return from.read(buffer);
        } finally {
            waitOutSilence();
        }
    }

    private void waitOutSilence() {
        Wait.until(() -> network.conditionOf(route) != Network.Condition.SILENT);
    }

    private static void untilClosed(SocketWork work) {
        try {
            work.run();
        } catch (IOException _) {
            // One end has gone, and the other learns it from its closed socket.
        }
    }
}
