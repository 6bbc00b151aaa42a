package dev.hotcart.outbox.consume;

import static java.util.Objects.requireNonNull;

import dev.hotcart.common.capacity.Rush;
import dev.hotcart.outbox.relay.KafkaHealth;
import dev.hotcart.outbox.relay.OutboxSettings;
import dev.hotcart.outbox.relay.Topics;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.KafkaException;
import org.springframework.context.annotation.Profile;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.kafka.listener.BatchConsumerAwareMessageListener;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.KafkaMessageListenerContainer;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Keeps a Kafka listener running for each subscription, from whenever Kafka first answers. */
@Component
@Profile("!rehearsal")
class KafkaListeners {

    private final Map<String, KafkaMessageListenerContainer<String, String>> containers = new HashMap<>();
    private final Subscriptions subscriptions;
    private final ConsumerFactory<String, String> kafka;
    private final Topics topics;
    private final KafkaHealth health;
    private final Deliveries deliveries;
    private final OutboxSettings settings;
    private final Rush rush;
    private boolean closed;

    KafkaListeners(
            Subscriptions subscriptions,
            ConsumerFactory<String, String> kafka,
            Topics topics,
            KafkaHealth health,
            Deliveries deliveries,
            OutboxSettings settings,
            Rush rush) {
        this.subscriptions = subscriptions;
        this.kafka = kafka;
        this.topics = topics;
        this.health = health;
        this.deliveries = deliveries;
        this.settings = settings;
        this.rush = rush;
    }

    @Scheduled(fixedDelay = 1000)
    synchronized void startMissing() {
        for (Subscription<?> subscription : subscriptions.all()) {
            String topic = settings.topicOf(subscription.anyType());
            if (!closed && topics.ensureExists(topic)) {
                start(containers.computeIfAbsent(subscription.name(), _ -> containerFor(subscription, topic)));
            }
        }
    }

    @EventListener(ContextClosedEvent.class)
    synchronized void stop() {
        closed = true;
        containers.values().forEach(container -> container.stop(false));
    }

    private void start(KafkaMessageListenerContainer<String, String> container) {
        try {
            container.start();
        } catch (KafkaException e) {
            health.failing("consumer " + container.getGroupId(), e);
        }
    }

    private KafkaMessageListenerContainer<String, String> containerFor(Subscription<?> subscription, String topic) {
        String group = settings.topicPrefix() + "." + subscription.name();
        ListenerFailures failures = new ListenerFailures(health, group, topic);
        ContainerProperties properties = new ContainerProperties(topic);
        properties.setGroupId(group);

        properties.setAuthExceptionRetryInterval(ListenerFailures.RETRY);
        properties.setAckMode(ContainerProperties.AckMode.MANUAL);
        properties.setMessageListener((BatchConsumerAwareMessageListener<String, String>) (records, consumer) -> {
            if (subscription.canWait()) {
                rush.waitOut();
            }
            deliveries.deliver(subscription, records);
            commit(requireNonNull(consumer), failures);
        });
        KafkaMessageListenerContainer<String, String> container =
                new KafkaMessageListenerContainer<>(kafka, properties);
        container.setBeanName(subscription.name());
        container.setCommonErrorHandler(failures);
        container.setApplicationEventPublisher(failures::onContainerEvent);
        return container;
    }

    /**
     * Spring would repeat a commit that a rebalance has refused, and so could move the offset back behind what another
     * instance has committed since. Left uncommitted, the batch just comes again.
     */
    private static void commit(Consumer<?, ?> consumer, ListenerFailures failures) {
        try {
            consumer.commitSync();
        } catch (KafkaException e) {
            failures.noteIfRefusal(e);
        }
    }
}
