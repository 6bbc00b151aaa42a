package dev.hotcart.outbox.relay;

import dev.hotcart.common.Dependency;
import dev.hotcart.outbox.EventType;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.CreateTopicsOptions;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.TopicExistsException;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Names and creates the topics, and watches whether Kafka answers. The shop starts without Kafka, so all is lazy. */
@Component("kafka")
public class Topics implements HealthIndicator, AutoCloseable {

    private static final int TIMEOUT_MILLIS = 3_000;

    private final Dependency state = new Dependency("Kafka", Dependency.DEGRADED);
    private final Set<String> existing = ConcurrentHashMap.newKeySet();
    private final OutboxSettings settings;
    private final KafkaAdmin connection;
    private @Nullable Admin admin;

    Topics(OutboxSettings settings, KafkaAdmin connection) {
        this.settings = settings;
        this.connection = connection;
    }

    public String of(EventType type) {
        return settings.topicPrefix() + "."
                + type.value().substring(0, type.value().indexOf('.'));
    }

    /** Answers false if Kafka is down. */
    public boolean ensureExists(String topic) {
        if (state.isUp() && !existing.contains(topic)) {
            NewTopic wanted = new NewTopic(topic, Optional.of(settings.partitions()), Optional.empty())
                    .configs(Map.of(
                            TopicConfig.RETENTION_MS_CONFIG,
                            Long.toString(settings.retention().toMillis())));
            if (ask(admin -> admin.createTopics(List.of(wanted), new CreateTopicsOptions().timeoutMs(TIMEOUT_MILLIS))
                    .all())) {
                existing.add(topic);
            }
        }
        return state.isUp() && existing.contains(topic);
    }

    /** After a failed send nothing is taken for granted: Kafka may come back empty. */
    void doubt(Exception failure) {
        existing.clear();
        // An interruption is the shop stopping, and says nothing about Kafka.
        if (!(NestedExceptionUtils.getMostSpecificCause(failure) instanceof InterruptedException)) {
            state.markDown(failure);
        }
    }

    @Scheduled(fixedDelay = 1000)
    void probe() {
        if (ask(admin -> admin.describeCluster(new DescribeClusterOptions().timeoutMs(TIMEOUT_MILLIS))
                .clusterId())) {
            state.markUp();
        }
    }

    private boolean ask(Function<Admin, KafkaFuture<?>> request) {
        try {
            request.apply(admin()).toCompletionStage().toCompletableFuture().join();
            return true;
        } catch (CompletionException | KafkaException e) {
            if (e.getCause() instanceof TopicExistsException) {
                return true;
            }
            doubt(e);
            return false;
        }
    }

    /** Making a client fails for as long as the broker's name does not resolve. */
    private synchronized Admin admin() {
        if (admin == null) {
            admin = Admin.create(connection.getConfigurationProperties());
        }
        return admin;
    }

    @Override
    public Health health() {
        return state.health();
    }

    @Override
    public synchronized void close() {
        if (admin != null) {
            admin.close(Duration.ZERO);
        }
    }
}
