package dev.hotcart.loadtest.drill.rig;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.hotcart.infra.Endpoint;
import dev.hotcart.loadtest.LoadTestException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.AdminClient;
import org.apache.kafka.clients.admin.GroupListing;
import org.apache.kafka.clients.admin.ListTopicsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.RemoveMembersFromConsumerGroupOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** The shop's Kafka, as an operator reaches it. */
public final class Broker implements AutoCloseable {

    private final Map<String, Object> settings;
    private final AdminClient admin;

    Broker(Endpoint kafka) {
        settings = Map.of("bootstrap.servers", kafka.toString());
        admin = AdminClient.create(settings);
    }

    public Map<TopicPartition, Long> endOffsets() {
        var topics = join(admin.describeTopics(join(admin.listTopics().names())).allTopicNames());
        Map<TopicPartition, OffsetSpec> partitions = topics.values().stream()
                .flatMap(topic ->
                        topic.partitions().stream().map(part -> new TopicPartition(topic.name(), part.partition())))
                .collect(toMap(partition -> partition, _ -> OffsetSpec.latest()));
        return join(admin.listOffsets(partitions).all()).entrySet().stream()
                .collect(toMap(Map.Entry::getKey, end -> end.getValue().offset()));
    }

    /** Whether each partition, Kafka's own too, has all its copies up to date. */
    public boolean isInSync() {
        var names = join(
                admin.listTopics(new ListTopicsOptions().listInternal(true)).names());
        return join(admin.describeTopics(names).allTopicNames()).values().stream()
                .flatMap(topic -> topic.partitions().stream())
                .allMatch(partition ->
                        partition.isr().size() == partition.replicas().size());
    }

    /** All that was published after these offsets, in order within each partition. */
    public List<ConsumerRecord<String, String>> readSince(Map<TopicPartition, Long> offsets) {
        Map<TopicPartition, Long> ends = endOffsets();
        List<ConsumerRecord<String, String>> records = new ArrayList<>();
        try (var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            consumer.assign(ends.keySet());
            ends.keySet().forEach(partition -> consumer.seek(partition, offsets.getOrDefault(partition, 0L)));
            Await.until("the topics are read to their ends", () -> {
                for (var batch = consumer.poll(Duration.ofMillis(50));
                        !batch.isEmpty();
                        batch = consumer.poll(Duration.ofMillis(50))) {
                    batch.forEach(records::add);
                }
                return ends.entrySet().stream().allMatch(end -> consumer.position(end.getKey()) >= end.getValue());
            });
        }
        return records;
    }

    public void publish(String topic, String key, String value) {
        try (var producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
            var _ = producer.send(new ProducerRecord<>(topic, key, value));
        }
    }

    public List<String> groups() {
        return join(admin.listGroups().all()).stream()
                .map(GroupListing::groupId)
                .toList();
    }

    public Set<String> topicsOf(String group) {
        return committed(group).keySet().stream().map(TopicPartition::topic).collect(toSet());
    }

    public boolean consumersHaveCaughtUp() {
        Map<TopicPartition, Long> ends = endOffsets();
        return groups().stream().allMatch(group -> {
            Map<TopicPartition, Long> committed = committed(group);
            Set<String> topics = topicsOf(group);
            return ends.entrySet().stream()
                    .filter(end -> topics.contains(end.getKey().topic()))
                    .allMatch(end -> committed.getOrDefault(end.getKey(), 0L) >= end.getValue());
        });
    }

    /** Kafka moves only an empty group's offsets, so this throws the members out, and fails if one is back first. */
    public boolean tryToRewind(String group, long eventsPerPartition) {
        Map<TopicPartition, OffsetAndMetadata> earlier = committed(group).entrySet().stream()
                .collect(toMap(
                        Map.Entry::getKey,
                        offset -> new OffsetAndMetadata(Math.max(0, offset.getValue() - eventsPerPartition))));
        try {
            join(admin.removeMembersFromConsumerGroup(group, new RemoveMembersFromConsumerGroupOptions())
                    .all());
            join(admin.alterConsumerGroupOffsets(group, earlier).all());
            return true;
        } catch (LoadTestException _) {
            return false;
        }
    }

    private Map<TopicPartition, Long> committed(String group) {
        return join(admin.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata()).entrySet().stream()
                .collect(toMap(Map.Entry::getKey, offset -> offset.getValue().offset()));
    }

    private static <T> T join(KafkaFuture<T> answer) {
        try {
            return answer.get();
        } catch (ExecutionException e) {
            throw new LoadTestException("Kafka refused: " + e.getCause(), e);
        } catch (InterruptedException e) {
            throw LoadTestException.interrupted(e);
        }
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
    }
}
