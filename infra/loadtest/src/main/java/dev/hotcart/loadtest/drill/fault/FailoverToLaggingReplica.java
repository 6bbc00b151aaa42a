package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.infra.ServerProcess;
import dev.hotcart.loadtest.LoadTestException;
import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.rig.RedisServer;
import java.time.Duration;
import java.util.List;
import java.util.UUID;

/** The master dies with writes that it has acknowledged and no replica has seen. */
final class FailoverToLaggingReplica extends MasterLost {

    private static final Duration LAG = Duration.ofMillis(1_500);

    /** More than the sockets to a frozen replica hold, so that later writes stay in the master. */
    private static final int BALLAST_MEGABYTES = 16;

    /** In one piece, the ballast would stall the master, and that would be an outage of its own. */
    private static final String WRITE_MEGABYTE =
            "EVAL \"redis.call('SET', KEYS[1], string.rep('x', 1000000), 'PX', 1000)\" 1 drill:ballast";

    FailoverToLaggingReplica(Scene scene) {
        super(scene);
    }

    @Override
    public void strike() {
        String marker = "drill:" + UUID.randomUUID();
        List<ServerProcess> replicas = rig.redis().stream()
                .filter(server -> !server.equals(master))
                .map(RedisServer::process)
                .toList();
        replicas.forEach(ServerProcess::freeze);
        for (int i = 0; i < BALLAST_MEGABYTES; i++) {
            master.run(WRITE_MEGABYTE);
        }
        master.run("SET " + marker + " 1");
        Await.elapsed(LAG);
        master.process().kill();
        replicas.forEach(ServerProcess::thaw);
        awaitPromotion();
        if (!rig.redisMasters().getFirst().run("EXISTS " + marker).startsWith(":0")) {
            throw new LoadTestException("The promoted replica did not lag, so the drill shows nothing.");
        }
    }
}
