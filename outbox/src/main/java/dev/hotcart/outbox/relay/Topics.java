package dev.hotcart.outbox.relay;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.apache.kafka.common.errors.UnsupportedVersionException;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Profile;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Creates the topics, and watches whether Kafka answers. The shop starts without Kafka, so all is lazy. */
@Component
@Profile("!rehearsal")
public class Topics implements AutoCloseable {

    private static final int TIMEOUT_MILLIS = 3_000;
    private static final String PRODUCER = "producer";
    private static final Duration PAUSE_AFTER_REFUSAL = Duration.ofSeconds(1);

    private final Set<String> existing = ConcurrentHashMap.newKeySet();
    private final OutboxSettings settings;
    private final KafkaAdmin connection;
    private final KafkaHealth health;
    private @Nullable Admin admin;

    Topics(OutboxSettings settings, KafkaAdmin connection, KafkaHealth health) {
        this.settings = settings;
        this.connection = connection;
        this.health = health;
    }

    /** Returns false if Kafka is down, or refuses to show or to create the topic. */
    public boolean ensureExists(String topic) {
        String part = "topic " + topic;
        if (health.brokers().isUp() && !existing.contains(topic) && !health.failedWithin(part, PAUSE_AFTER_REFUSAL)) {
            try {
                // Kafka checks the right to create before it looks whether the topic exists.
                if (!exists(topic)) {
                    create(topic);
                }
                existing.add(topic);
            } catch (CompletionException | KafkaException e) {
                report(part, e);
            }
        }
        return health.brokers().isUp() && existing.contains(topic);
    }

    boolean areReachable() {
        return health.brokers().isUp();
    }

    /** Also returns false just after a refused send, or the relay would offer its whole batch ten times a second. */
    boolean canSendTo(String topic) {
        return !health.failedWithin(PRODUCER, PAUSE_AFTER_REFUSAL) && ensureExists(topic);
    }

    /** Takes the failure of a send. */
    void doubt(Exception failure) {
        report(PRODUCER, failure);
    }

    @Scheduled(fixedDelay = 1000)
    void probe() {
        try {
            join(admin().describeCluster().clusterId());
            health.brokers().markUp();
        } catch (CompletionException | KafkaException e) {
            markDown(e);
        }
    }

    private boolean exists(String topic) {
        try {
            join(admin().describeTopics(List.of(topic)).allTopicNames());
            return true;
        } catch (CompletionException e) {
            rethrowUnless(UnknownTopicOrPartitionException.class, e);
            return false;
        }
    }

    private void create(String topic) {
        try {
            join(admin().createTopics(List.of(settings.newTopic(topic, countBrokers())))
                    .all());
        } catch (CompletionException e) {
            rethrowUnless(TopicExistsException.class, e);
        }
    }

    /** Also those that are down, or a topic made during a restart would lack a copy. Kafka 3 cannot list them. */
    private int countBrokers() {
        try {
            return join(admin().describeCluster(new DescribeClusterOptions().includeFencedBrokers(true))
                            .nodes())
                    .size();
        } catch (CompletionException e) {
            rethrowUnless(UnsupportedVersionException.class, e);
            return join(admin().describeCluster().nodes()).size();
        }
    }

    private void report(String part, Exception failure) {
        if (KafkaHealth.isRefusal(failure)) {
            health.failing(part, failure);
        } else {
            markDown(failure);
        }
    }

    private void markDown(Exception failure) {
        // Kafka may come back empty.
        existing.clear();
        // An interruption is the shop stopping, and says nothing about Kafka.
        if (!(NestedExceptionUtils.getMostSpecificCause(failure) instanceof InterruptedException)) {
            health.brokers().markDown(failure);
        }
    }

    /** Making a client fails for as long as the broker's name does not resolve. */
    private synchronized Admin admin() {
        if (admin == null) {
            Map<String, Object> properties = new HashMap<>(connection.getConfigurationProperties());
            properties.put(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, TIMEOUT_MILLIS);
            properties.put(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, TIMEOUT_MILLIS);
            admin = Admin.create(properties);
        }
        return admin;
    }

    private static <T> T join(KafkaFuture<T> answer) {
        return answer.toCompletionStage().toCompletableFuture().join();
    }

    private static void rethrowUnless(Class<? extends KafkaException> expected, CompletionException failure) {
        if (!expected.isInstance(failure.getCause())) {
            throw failure;
        }
    }

    @Override
    public synchronized void close() {
        if (admin != null) {
            admin.close(Duration.ZERO);
        }
    }
}
