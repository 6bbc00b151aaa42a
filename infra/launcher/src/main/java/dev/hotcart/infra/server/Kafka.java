package dev.hotcart.infra.server;

import static java.util.stream.Collectors.joining;

import dev.hotcart.infra.Detours;
import dev.hotcart.infra.Endpoint;
import dev.hotcart.infra.KafkaTopology;
import dev.hotcart.infra.process.Command;
import dev.hotcart.infra.process.Disk;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * One KRaft node that is both broker and controller.
 *
 * @param cluster the names of all its nodes
 * @param ownSettings name its listeners, and win over the usual settings
 */
record Kafka(Home home, String name, int port, List<String> cluster, String ownSettings) implements Server {
    private static final String SINGLE = "kafka";
    private static final List<String> THREE = List.of("kafka-1", "kafka-2", "kafka-3");

    /** Allows everything, until a test adds an ACL. */
    private static final String AUTHORIZER = """
            authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer
            allow.everyone.if.no.acl.found=true
            """;

    static Kafka in(Home home, String ownSettings) {
        return new Kafka(home, SINGLE, home.port(SINGLE), List.of(SINGLE), ownSettings);
    }

    static List<Kafka> in(Home home, KafkaTopology topology, Purpose purpose, Detours detours) {
        List<String> names = topology == KafkaTopology.SINGLE ? List.of(SINGLE) : THREE;
        return names.stream()
                .map(name -> new Kafka(
                        home,
                        name,
                        home.port(name),
                        names,
                        listeners(home, name, detours) + (purpose == Purpose.TESTS ? AUTHORIZER : "")))
                .toList();
    }

    /** The brokers have a listener of their own, so a detour takes only the clients' traffic. */
    private static String listeners(Home home, String name, Detours detours) {
        Endpoint forClients = Endpoint.loopback(home.port(name));
        return """
                listeners=PLAINTEXT://%1$s,BROKERS://%3$s,CONTROLLER://%4$s
                advertised.listeners=PLAINTEXT://%2$s,BROKERS://%3$s
                listener.security.protocol.map=PLAINTEXT:PLAINTEXT,BROKERS:PLAINTEXT,CONTROLLER:PLAINTEXT
                inter.broker.listener.name=BROKERS
                """.formatted(
                        forClients,
                        detours.between(Detours.ANYONE, name, forClients),
                        Endpoint.loopback(home.port(name + "-brokers")),
                        controllerOf(home, name));
    }

    private static Endpoint controllerOf(Home home, String name) {
        return Endpoint.loopback(home.port(name + "-controller"));
    }

    @Override
    public Command prepare(Path directory) {
        Path settings = directory.resolve("server.properties");
        Disk.write(settings, settings() + ownSettings);
        Disk.delete(readyFile());
        return Checkout.java()
                .with("-Xmx512m", "--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow")
                // The broker gets a few large batches a second: optimising it would cost more than running it.
                .with("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
                .with("-Dorg.slf4j.simpleLogger.defaultLogLevel=warn", "-Dorg.slf4j.simpleLogger.showDateTime=true")
                .with("-Dorg.slf4j.simpleLogger.dateTimeFormat=yyyy-MM-dd'T'HH:mm:ss.SSSXXX")
                // By name: this JVM may lack the Kafka classes that loading it needs.
                .with("dev.hotcart.infra.server.KafkaMain", settings, readyFile());
    }

    @Override
    public boolean isReady() {
        return Files.exists(readyFile());
    }

    private Path readyFile() {
        return home.daemon(name).directory().resolve("ready");
    }

    private String settings() {
        String voters = cluster.stream()
                .map(node -> (cluster.indexOf(node) + 1) + "@" + controllerOf(home, node))
                .collect(joining(","));
        return """
                node.id=%1$d
                process.roles=broker,controller
                controller.listener.names=CONTROLLER
                controller.quorum.voters=%2$s
                log.dirs=data
                group.initial.rebalance.delay.ms=0
                default.replication.factor=%3$d
                min.insync.replicas=%4$d
                offsets.topic.num.partitions=1
                # Compacted early, the offsets load in a moment. A change of leader during that load can hang the consumers.
                offsets.topic.segment.bytes=1048576
                offsets.topic.replication.factor=%3$d
                transaction.state.log.replication.factor=%3$d
                transaction.state.log.min.isr=%4$d
                share.coordinator.state.topic.replication.factor=%3$d
                share.coordinator.state.topic.min.isr=%4$d
                log.cleaner.dedupe.buffer.size=16777216
                # A killed broker's partitions get new leaders, and it can register again, once its session has run out.
                broker.heartbeat.interval.ms=500
                broker.session.timeout.ms=4000
                # The last brokers of a cluster to stop would wait for a controller that has gone.
                controlled.shutdown.enable=%5$b
                """.formatted(
                        cluster.indexOf(name) + 1, voters, cluster.size(), cluster.size() / 2 + 1, cluster.size() == 1);
    }
}
