package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.rig.Broker;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;

/** Each consumer gets a record that is not JSON. It must set that aside, and go on. */
final class PoisonEvent extends Fault {

    private final String poison = "{not an event " + UUID.randomUUID();

    PoisonEvent(Scene scene) {
        super(scene);
    }

    @Override
    public void strike() {
        try (Broker kafka = rig.connectToKafka()) {
            Map<TopicPartition, Long> before = kafka.endOffsets();
            List<String> topicOfEachConsumer = kafka.groups().stream()
                    .flatMap(group -> kafka.topicsOf(group).stream())
                    .toList();
            topicOfEachConsumer.stream().distinct().forEach(topic -> kafka.publish(topic, "poison", poison));
            Await.elapsed(SHORT);
            Await.until(
                    "each consumer has sent the poison to a dead-letter topic",
                    () -> deadLetters(kafka.readSince(before)) >= Math.max(1, topicOfEachConsumer.size()));
        }
    }

    private long deadLetters(List<ConsumerRecord<String, String>> records) {
        return records.stream()
                .filter(letter ->
                        letter.topic().endsWith("-dlt") && letter.value().equals(poison))
                .count();
    }
}
