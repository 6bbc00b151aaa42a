package dev.hotcart.loadtest;

import dev.hotcart.infra.Detours;
import dev.hotcart.infra.Stack;
import dev.hotcart.infra.StackOptions;
import dev.hotcart.infra.process.Disk;
import dev.hotcart.infra.process.Ports;
import dev.hotcart.loadtest.api.ShopClient;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * An empty stack of its own, in a folder under HOTCART_HOME. Closing it, or Ctrl-C, stops its processes; their logs
 * and data stay until the next stack of that name.
 */
public final class ScratchStack implements AutoCloseable {

    private final Path home;
    private final Stack stack;
    private final List<Runnable> cleanups = new ArrayList<>();

    /** Starts nothing yet. */
    public ScratchStack(String name, int instances, Topology topology, Map<String, String> environment) {
        this(name, instances, topology, environment, false, Detours.NONE);
    }

    public ScratchStack(
            String name,
            int instances,
            Topology topology,
            Map<String, String> environment,
            boolean mailpit,
            Detours detours) {
        home = Target.home().resolve(name);
        if (Stack.open(home).filter(Stack::hasRunningProcess).isPresent()) {
            throw new LoadTestException(
                    "A stack is running in %1$s: wait for it, or stop it with HOTCART_HOME=%1$s ./hotcart down."
                            .formatted(home));
        }
        Disk.delete(home);
        int port = Ports.pickRowForInstances(instances);
        stack = new Stack(
                home,
                new StackOptions(
                        port, instances, topology.redis(), environment, mailpit, topology.mysql(), topology.kafka()),
                detours);
        Thread owner = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            owner.interrupt();
            close();
        }));
    }

    public Path home() {
        return home;
    }

    /** Runs once the processes have stopped, also after Ctrl-C. */
    public synchronized void onClose(Runnable cleanup) {
        cleanups.add(cleanup);
    }

    public Stack stack() {
        return stack;
    }

    public List<ShopClient> shops() {
        return ShopClient.ofInstances(stack);
    }

    /** A new connection to the shop's database. */
    public Connection connect() throws SQLException {
        var servers = stack.servers();
        return DriverManager.getConnection(servers.jdbcUrl("hotcart"), servers.mysqlUser(), servers.mysqlPassword());
    }

    @Override
    public synchronized void close() {
        if (stack.hasRunningProcess()) {
            stack.stop();
        }
        cleanups.forEach(Runnable::run);
        cleanups.clear();
    }
}
