package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.infra.ServerProcess;
import dev.hotcart.infra.process.Disk;
import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.rig.Broker;
import java.util.List;

/** One broker of three is killed, and comes back with an empty disk. Events must flow while it is away. */
final class BrokerLost extends Fault {
    private final ServerProcess broker;

    BrokerLost(Scene scene) {
        super(scene);
        List<ServerProcess> brokers = rig.stack().kafkaBrokers();
        broker = brokers.get(scene.random().nextInt(brokers.size()));
    }

    @Override
    public void strike() {
        broker.kill();
        Disk.delete(broker.directory().resolve("data"));
        Await.elapsed(SHORT);
        rig.database().awaitRelay();
    }

    @Override
    public void heal() {
        broker.start();
        try (Broker kafka = rig.connectToKafka()) {
            Await.until(broker + " has its copies again", kafka::isInSync);
        }
    }
}
