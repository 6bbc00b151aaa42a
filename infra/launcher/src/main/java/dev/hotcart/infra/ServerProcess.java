package dev.hotcart.infra;

import dev.hotcart.infra.process.Daemon;
import dev.hotcart.infra.process.Disk;
import dev.hotcart.infra.process.Ports;
import dev.hotcart.infra.process.Wait;
import dev.hotcart.infra.server.Home;
import dev.hotcart.infra.server.Server;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One server or shop instance, running or not. It keeps its port and its folder across restarts. */
public final class ServerProcess {

    private static final Duration STARTUP_PATIENCE = Duration.ofMinutes(5);
    /** A process that was just killed can hold its port a moment longer. */
    private static final Duration PORT_RELEASE_LIMIT = Duration.ofSeconds(1);

    private final Server server;
    private final Daemon daemon;

    public ServerProcess(Home home, Server server) {
        this.server = server;
        this.daemon = home.daemon(server.name());
    }

    public String name() {
        return server.name();
    }

    public Endpoint endpoint() {
        return Endpoint.loopback(server.port());
    }

    /** Holds the process's settings, its data and {@code output.log}. */
    public Path directory() {
        return daemon.directory();
    }

    /** Empty unless the process is running; a frozen one counts as running. */
    public Optional<Long> pid() {
        return daemon.find().map(ProcessHandle::pid);
    }

    public boolean isRunning() {
        return pid().isPresent();
    }

    /** Starts the process unless it is running, and returns once it is ready. */
    public void start() {
        if (!isRunning()) {
            requireFreePort();
            Disk.createDirectories(directory());
            daemon.spawn(server.prepare(directory()));
        }
        daemon.awaitReady(server::isReady, STARTUP_PATIENCE);
    }

    /** Asks the process to end (SIGTERM) and waits; kills it if it takes too long. */
    public void stop() {
        daemon.stop();
    }

    /** SIGKILL; returns once the process is gone. */
    public void kill() {
        daemon.kill();
    }

    /** SIGSTOP. */
    public void freeze() {
        daemon.signal("STOP");
    }

    /** SIGCONT. */
    public void thaw() {
        daemon.signal("CONT");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ServerProcess process && daemon.equals(process.daemon);
    }

    @Override
    public int hashCode() {
        return daemon.hashCode();
    }

    @Override
    public String toString() {
        return name();
    }

    void requireFreePort() {
        if (!Wait.until(() -> Ports.isFree(server.port()), PORT_RELEASE_LIMIT)) {
            throw new InfraException("Port %d, which %s needs, is taken: %s."
                    .formatted(server.port(), name(), server.takenPortAdvice()));
        }
    }
}
