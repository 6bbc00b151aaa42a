package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.infra.ServerProcess;
import dev.hotcart.infra.process.Parallel;
import dev.hotcart.loadtest.drill.rig.Await;
import java.time.Duration;
import java.util.List;

/** SIGSTOP: connections stay open, and nothing comes back. */
final class ServersFrozen extends Fault {

    private final List<ServerProcess> servers;
    private final Duration length;

    ServersFrozen(Scene scene, List<ServerProcess> servers, Duration length) {
        super(scene);
        this.servers = servers;
        this.length = length;
    }

    @Override
    public void strike() {
        Parallel.forEach(servers, ServerProcess::freeze);
        Await.elapsed(length);
    }

    @Override
    public void heal() {
        Parallel.forEach(servers, ServerProcess::thaw);
    }
}
