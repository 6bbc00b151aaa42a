package dev.hotcart.testkit;

import dev.hotcart.infra.Endpoint;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A TCP proxy on loopback, between a shop and one real server. */
public final class Link implements AutoCloseable {

    private final ServerSocket listener;
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final AtomicReference<@Nullable String> cutAfter = new AtomicReference<>();
    private volatile UnaryOperator<String> rewriteAnswers = UnaryOperator.identity();
    private volatile CountDownLatch thawed = new CountDownLatch(0);
    private volatile Endpoint server;
    private volatile boolean down;

    public Link(Endpoint server) {
        this.server = server;
        try {
            this.listener = new ServerSocket(0, 200, InetAddress.getLoopbackAddress());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Thread.ofPlatform().daemon().start(this::accept);
    }

    /** A broker tells its clients where to connect, so this link puts its own port into those answers. */
    static Link toKafka(Endpoint broker) {
        Link link = new Link(broker);
        link.rewriteAnswers = bytes -> bytes.replace(
                advertised(broker.host(), broker.port()),
                advertised(broker.host(), link.endpoint().port()));
        return link;
    }

    public Endpoint endpoint() {
        return new Endpoint("127.0.0.1", listener.getLocalPort());
    }

    /** Like a DNS name that moves: open connections stay with the old server. */
    public void moveTo(Endpoint other) {
        server = other;
    }

    /** As if the server had been killed. */
    public Fault down() {
        return () -> {
            down = true;
            sockets.forEach(this::drop);
            return () -> down = false;
        };
    }

    /** As if the server had been stopped: connections stay open, and nothing comes back. */
    public Fault frozen() {
        return () -> {
            thawed = new CountDownLatch(1);
            return thawed::countDown;
        };
    }

    /** The next MySQL transaction that sends this text gets its COMMIT through, but never hears the answer. */
    public void cutAtCommitAfter(String text) {
        cutAfter.set(text);
    }

    private void accept() {
        while (!listener.isClosed()) {
            try {
                connect(listener.accept());
            } catch (IOException _) {
                // The link was closed, or the client will try again.
            }
        }
    }

    private void connect(Socket client) throws IOException {
        sockets.add(client);
        if (down) {
            drop(client);
            return;
        }
        Socket upstream = new Socket(server.host(), server.port());
        sockets.add(upstream);
        AtomicBoolean doomed = new AtomicBoolean();
        AtomicBoolean committing = new AtomicBoolean();
        pump(client, upstream, request -> {
            committing.set(doomed.get() && request.toUpperCase(Locale.ROOT).endsWith("COMMIT"));
            String trigger = cutAfter.get();
            if (trigger != null && request.contains(trigger) && cutAfter.compareAndSet(trigger, null)) {
                doomed.set(true);
            }
            return request;
        });
        pump(upstream, client, answer -> {
            if (committing.get()) {
                drop(client);
            }
            return rewriteAnswers.apply(answer);
        });
    }

    private void pump(Socket from, Socket to, UnaryOperator<String> inspect) {
        Thread.ofPlatform().daemon().start(() -> {
            byte[] buffer = new byte[32_768];
            try {
                to.setTcpNoDelay(true);
                for (int read = from.getInputStream().read(buffer);
                        read >= 0;
                        read = from.getInputStream().read(buffer)) {
                    thawed.await();
                    to.getOutputStream()
                            .write(inspect.apply(new String(buffer, 0, read, StandardCharsets.ISO_8859_1))
                                    .getBytes(StandardCharsets.ISO_8859_1));
                }
            } catch (IOException | InterruptedException _) {
                // Either end has gone.
            } finally {
                drop(from);
                drop(to);
            }
        });
    }

    private void drop(Closeable socket) {
        try (socket) {
            sockets.removeIf(socket::equals);
        } catch (IOException _) {
            // It was closed already.
        }
    }

    private static String advertised(String host, int port) {
        return host + new String(ByteBuffer.allocate(Integer.BYTES).putInt(port).array(), StandardCharsets.ISO_8859_1);
    }

    @Override
    public void close() {
        drop(listener);
        sockets.forEach(this::drop);
    }
}
