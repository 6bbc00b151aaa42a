package dev.hotcart.infra.server;

import dev.hotcart.infra.process.Command;
import dev.hotcart.infra.process.Disk;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * One KRaft node that is both broker and controller.
 *
 * @param ownSettings win over the usual ones
 */
record Kafka(int port, int controllerPort, Path readyFile, String ownSettings) implements Server {

    /** Allows everything, until a test adds an ACL. */
    private static final String AUTHORIZER = """
            authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer
            allow.everyone.if.no.acl.found=true
            """;

    static Kafka in(Home home, Purpose purpose) {
        return in(home, purpose == Purpose.TESTS ? AUTHORIZER : "");
    }

    static Kafka in(Home home, String ownSettings) {
        Path readyFile = home.daemon("kafka").directory().resolve("ready");
        return new Kafka(home.port("kafka"), home.port("kafka-controller"), readyFile, ownSettings);
    }

    @Override
    public String name() {
        return "kafka";
    }

    @Override
    public Command prepare(Path directory) {
        Path settings = directory.resolve("server.properties");
        Disk.write(settings, settings() + ownSettings);
        Disk.delete(readyFile);
        return Checkout.java()
                .with("-Xmx512m", "--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow")
                // The broker gets a few large batches a second: optimising it would cost more than running it.
                .with("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
                .with("-Dorg.slf4j.simpleLogger.defaultLogLevel=warn", "-Dorg.slf4j.simpleLogger.showDateTime=true")
                .with("-Dorg.slf4j.simpleLogger.dateTimeFormat=yyyy-MM-dd'T'HH:mm:ss.SSSXXX")
                // By name: this JVM may lack the Kafka classes that loading it needs.
                .with("dev.hotcart.infra.server.KafkaMain", settings, readyFile);
    }

    @Override
    public boolean isReady() {
        return Files.exists(readyFile);
    }

    private String settings() {
        return """
                node.id=1
                process.roles=broker,controller
                listeners=PLAINTEXT://127.0.0.1:%1$d,CONTROLLER://127.0.0.1:%2$d
                advertised.listeners=PLAINTEXT://127.0.0.1:%1$d
                controller.listener.names=CONTROLLER
                controller.quorum.voters=1@127.0.0.1:%2$d
                log.dirs=data
                group.initial.rebalance.delay.ms=0
                offsets.topic.num.partitions=1
                offsets.topic.replication.factor=1
                transaction.state.log.replication.factor=1
                transaction.state.log.min.isr=1
                share.coordinator.state.topic.replication.factor=1
                share.coordinator.state.topic.min.isr=1
                log.cleaner.dedupe.buffer.size=16777216
                # A broker that was killed can register again only once its old session has run out.
                broker.heartbeat.interval.ms=500
                broker.session.timeout.ms=4000
                """.formatted(port, controllerPort);
    }
}
