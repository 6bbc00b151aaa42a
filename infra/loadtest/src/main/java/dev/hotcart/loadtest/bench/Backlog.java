package dev.hotcart.loadtest.bench;

import static java.util.stream.Collectors.toMap;
import static org.apache.kafka.clients.admin.AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG;

import dev.hotcart.infra.Endpoint;
import dev.hotcart.infra.process.Wait;
import java.time.Duration;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.KafkaFuture;

/** The events that are still in the outbox, or that a consumer has yet to apply. */
final class Backlog implements AutoCloseable {

    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Database database;
    private final Admin kafka;

    Backlog(Database database, Endpoint broker) {
        this.database = database;
        this.kafka = Admin.create(Map.of(BOOTSTRAP_SERVERS_CONFIG, broker.toString()));
    }

    double secondsToDrain() {
        long start = System.nanoTime();
        return Wait.until(this::isEmpty, PATIENCE) ? (System.nanoTime() - start) / 1e9 : Double.POSITIVE_INFINITY;
    }

    @Override
    public void close() {
        kafka.close(Duration.ZERO);
    }

    private boolean isEmpty() {
        return database.number("SELECT EXISTS (SELECT 1 FROM outbox_event)") == 0
                && join(kafka.listGroups().all()).stream().allMatch(group -> hasCaughtUp(group.groupId()));
    }

    private boolean hasCaughtUp(String group) {
        var committed = join(kafka.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata());
        var ends = kafka.listOffsets(
                committed.keySet().stream().collect(toMap(partition -> partition, _ -> OffsetSpec.latest())));
        return committed.entrySet().stream()
                .allMatch(position -> position.getValue().offset()
                        >= join(ends.partitionResult(position.getKey())).offset());
    }

    private static <T> T join(KafkaFuture<T> future) {
        return future.toCompletionStage().toCompletableFuture().join();
    }
}
