package dev.hotcart.infra.cli;

import java.util.concurrent.CompletableFuture;

/** Until it is closed, turns SIGINT, SIGTERM and SIGHUP into an interrupt of the thread that made it. */
final class CtrlC implements AutoCloseable {

    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();

    CtrlC() {
        Thread worker = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (!closed.isDone()) {
                worker.interrupt();
                closed.join(); // The JVM halts when this hook returns.
            }
        }));
    }

    @Override
    public void close() {
        closed.complete(true);
    }
}
