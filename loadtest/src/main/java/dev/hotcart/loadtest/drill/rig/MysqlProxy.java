package dev.hotcart.loadtest.drill.rig;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hotcart.infra.Endpoint;
import dev.hotcart.infra.ServerProcess;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Stands between the instances and MySQL, so that a fault can strike at a chosen point of a transaction. */
public final class MysqlProxy implements AutoCloseable {

    /** Ends the name of the SKU that most buyers want. */
    public static final String HOT_SUFFIX = "-HOT";

    /**
     * What an instance is about to send.
     *
     * @param midBatch its transaction has locked the hot SKU's stock and written orders for it
     */
    public record Statement(int shopPort, boolean midBatch, boolean isCommit) {

        public boolean isMidBatchOn(ServerProcess instance) {
            return midBatch && shopPort == instance.endpoint().port();
        }
    }

    /** Sees each statement, which waits meanwhile. */
    public interface Tap {
        Tap NONE = _ -> false;

        /** With true, MySQL gets the statement, but the instance loses the connection before the answer. */
        boolean cutsAfter(Statement statement);
    }

    private static final Pattern GREETING = Pattern.compile("shop-(\\d+)-end");
    private static final Pattern COMMIT = Pattern.compile("(?i)\\bcommit$");
    private static final Pattern ROLLBACK = Pattern.compile("(?i)\\brollback$");

    private final ServerSocket listener;
    private volatile Tap tap = Tap.NONE;

    MysqlProxy() {
        try {
            listener = new ServerSocket(0, 200, InetAddress.getLoopbackAddress());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Each instance fills in its own port, and so names itself when it connects. */
    String jdbcUrl() {
        return "jdbc:mysql://127.0.0.1:%d/hotcart?allowPublicKeyRetrieval=true&sslMode=DISABLED&connectionAttributes=instance:shop-${server.port}-end"
                .formatted(listener.getLocalPort());
    }

    public void tap(Tap next) {
        tap = next;
    }

    /** Holds back the next statement that matches while the action runs, and returns after that. */
    public void atNext(Predicate<Statement> moment, Runnable action) {
        var claimed = new AtomicBoolean();
        var done = new AtomicBoolean();
        tap(statement -> {
            if (moment.test(statement) && claimed.compareAndSet(false, true)) {
                action.run();
                done.set(true);
            }
            return false;
        });
        Await.until("an instance is in the middle of a batch", done::get);
        tap(Tap.NONE);
    }

    void forwardTo(Endpoint mysql) {
        inBackground(() -> {
            while (!listener.isClosed()) {
                Socket shop = listener.accept();
                inBackground(() -> serve(shop, mysql));
            }
        });
    }

    private void serve(Socket shop, Endpoint mysql) throws IOException {
        try (shop;
                var server = new Socket(mysql.host(), mysql.port())) {
            shop.setTcpNoDelay(true);
            server.setTcpNoDelay(true);
            inBackground(() -> {
                try (shop) {
                    server.getInputStream().transferTo(shop.getOutputStream());
                }
            });
            forwardStatements(shop, server.getOutputStream());
        }
    }

    private void forwardStatements(Socket shop, OutputStream server) throws IOException {
        InputStream statements = shop.getInputStream();
        byte[] buffer = new byte[65_536];
        int shopPort = 0;
        boolean midBatch = false;
        for (int length = statements.read(buffer); length >= 0; length = statements.read(buffer)) {
            String text = new String(buffer, 0, length, ISO_8859_1);
            if (shopPort == 0) {
                Matcher greeting = GREETING.matcher(text);
                shopPort = greeting.find() ? Integer.parseInt(greeting.group(1)) : 0;
            }
            String ending = text.substring(Math.max(0, length - 16));
            boolean isCommit = COMMIT.matcher(ending).find();
            midBatch |= text.contains("INSERT INTO order_line") && text.contains(HOT_SUFFIX);
            if (tap.cutsAfter(new Statement(shopPort, midBatch, isCommit))) {
                shop.close();
            }
            server.write(buffer, 0, length);
            midBatch &= !isCommit && !ROLLBACK.matcher(ending).find();
        }
    }

    /** On a platform thread, so that a flood of virtual ones does not slow MySQL down. */
    private static void inBackground(SocketWork work) {
        Thread.ofPlatform().daemon().start(() -> {
            try {
                work.run();
            } catch (IOException _) {
                // One end has gone, and the other learns it from its closed socket.
            }
        });
    }

    @Override
    public void close() {
        try {
            listener.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private interface SocketWork {
        void run() throws IOException;
    }
}
