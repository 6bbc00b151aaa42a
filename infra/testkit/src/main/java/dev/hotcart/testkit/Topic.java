package dev.hotcart.testkit;

import dev.hotcart.infra.Endpoint;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import tools.jackson.databind.JsonNode;

/** One of a shop's Kafka topics, as another program sees it. */
public record Topic(Endpoint broker, String name) {

    /** Every record so far, each partition's in order. */
    public List<String> payloads() {
        Map<String, Object> settings = Map.of(
                "bootstrap.servers", broker.toString(), "allow.auto.create.topics", "false", "fetch.max.wait.ms", "20");
        try (KafkaConsumer<String, String> consumer =
                new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            List<TopicPartition> partitions = consumer.partitionsFor(name).stream()
                    .map(info -> new TopicPartition(name, info.partition()))
                    .toList();
            consumer.assign(partitions);
            consumer.seekToBeginning(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            List<String> payloads = new ArrayList<>();
            while (ends.entrySet().stream().anyMatch(end -> consumer.position(end.getKey()) < end.getValue())) {
                consumer.poll(Duration.ofMillis(100)).forEach(record -> payloads.add(record.value()));
            }
            return payloads;
        }
    }

    public List<JsonNode> events() {
        return payloads().stream().map(Json::parse).toList();
    }

    /** The types of one key's events, in the order of their first deliveries. */
    public List<String> typesOf(String key) {
        return events().stream()
                .filter(event -> event.path("key").asString().equals(key))
                .distinct()
                .map(event -> event.path("type").asString())
                .toList();
    }

    /** How many records the consumer of this name has committed. */
    public long committedBy(String consumer) {
        String group = name.substring(0, name.lastIndexOf('.') + 1) + consumer;
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", broker.toString()))) {
            return admin.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata().get().values().stream()
                    .mapToLong(OffsetAndMetadata::offset)
                    .sum();
        } catch (ExecutionException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** With one partition, so that all its records are in one order. */
    public void create() {
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", broker.toString()))) {
            admin.createTopics(List.of(new NewTopic(name, 1, (short) 1))).all().get();
        } catch (ExecutionException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    public void send(String key, String... payloads) {
        try (KafkaProducer<String, String> producer = new KafkaProducer<>(
                Map.of("bootstrap.servers", broker.toString()), new StringSerializer(), new StringSerializer())) {
            for (String payload : payloads) {
                producer.send(new ProducerRecord<>(name, key, payload)).get();
            }
        } catch (ExecutionException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
