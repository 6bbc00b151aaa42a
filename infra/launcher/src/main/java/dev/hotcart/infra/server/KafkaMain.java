package dev.hotcart.infra.server;

import dev.hotcart.infra.process.Disk;
import java.nio.file.Path;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import kafka.tools.StorageTool;
import org.apache.kafka.common.utils.Time;

/** The Kafka process. Formatting the storage and running the broker in one JVM saves a second start. */
final class KafkaMain {

    private static final String CLUSTER_ID = "aG90Y2FydC1sb2NhbC0wMQ";

    private KafkaMain() {}

    /** Takes the settings file, and a file to create once the broker serves clients. */
    static void main(String[] args) {
        try {
            String[] format = {"format", "--ignore-formatted", "--cluster-id", CLUSTER_ID, "--config", args[0]};
            StorageTool.execute(format, System.out);
            var settings = KafkaConfig.fromProps(Disk.readProperties(Path.of(args[0])), false);
            var server = new KafkaRaftServer(settings, Time.SYSTEM);
            Runtime.getRuntime().addShutdownHook(new Thread(server::shutdown));
            server.startup();
            Disk.write(Path.of(args[1]), "");
            server.awaitShutdown();
        } catch (Throwable failure) {
            // Kafka's threads would keep a broker that failed to start alive.
            System.getLogger("kafka").log(System.Logger.Level.ERROR, "Kafka failed", failure);
            Runtime.getRuntime().halt(1);
        }
    }
}
