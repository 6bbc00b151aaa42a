package dev.hotcart.outbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.infra.TestServers;
import dev.hotcart.outbox.Tally.Counted;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclBindingFilter;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.Resource;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.kafka.core.KafkaTemplate;

/** A broker that answers, but does not allow everything. */
class KafkaRightsTest {

    @EventType("missing.noted")
    record Noted(String label) {}

    @AutoClose
    private final ConsoleLog log = new ConsoleLog();

    private final TestShop shop = TestShop.shared();
    private final String prefix = shop.backends().topic("").name();
    private final String key = UUID.randomUUID().toString();
    private final Admin kafka = Admin.create(Map.<String, Object>of(
            "bootstrap.servers", TestServers.shared().kafka().toString()));

    @BeforeEach
    void createTheTopic() {
        publish(new Counted("before"));
        awaitApplied("before");
    }

    @AfterEach
    void recover() {
        try (kafka) {
            allowEverything();
        }
        await().until(() -> {
            shop.clock().advance(Duration.ofSeconds(1));
            return healthOfBoth().equals(List.of("UP", "UP"));
        });
    }

    @Test
    void onlyAMissingTopicNeedsTheRightToCreate() {
        shop.restartAround(() -> {
            deny(AclOperation.CREATE, ResourceType.CLUSTER, Resource.CLUSTER_NAME);
            deny(AclOperation.CREATE, ResourceType.TOPIC, prefix);
        });

        publish(new Counted("after"));
        awaitApplied("before", "after");
        assertThat(healthOfBoth()).containsOnly("UP");

        publish(new Noted("waits"));
        await().until(() -> healthOfBoth().contains("DEGRADED"));
        await().untilAsserted(() -> assertThat(log.linesWith("Kafka topic " + prefix + "missing is failing"))
                .singleElement()
                .asString()
                .contains("TopicAuthorizationException"));

        allowEverything();
        await().until(() -> shop.backends().topic("missing").typesOf(key).equals(List.of("missing.noted")));
    }

    @ParameterizedTest
    @CsvSource({"READ, GROUP, true", "ALL, GROUP, false", "READ, TOPIC, false"})
    void aRefusedConsumerShowsInHealthAndOnceInTheLogAndThenCatchesUp(
            AclOperation operation, ResourceType type, boolean fromTheStart) {
        if (fromTheStart) {
            shop.restartAround(() -> deny(operation, type, prefix));
        } else {
            deny(operation, type, prefix);
        }

        shop.awaitHealth("DEGRADED");
        publish(new Counted("meanwhile"));
        // Only a refusal that goes on keeps it so.
        shop.clock().advance(Duration.ofSeconds(6));
        await().during(Duration.ofSeconds(2)).until(() -> !healthOfBoth().contains("UP"));
        shop.clock().advance(Duration.ofSeconds(6));
        await().during(Duration.ofSeconds(2)).until(() -> !healthOfBoth().contains("UP"));

        assertThat(log.linesWith("Kafka consumer " + prefix + "tally is failing"))
                .as("one line for each instance")
                .hasSize(2)
                .allMatch(line -> line.contains("READ"));
        allowEverything();
        awaitApplied("before", "meanwhile");
    }

    @Test
    void aRefusedSendIsLoggedOnceTriedOnceASecondAndLosesNothing() {
        deny(AclOperation.WRITE, ResourceType.TOPIC, prefix);
        Instant start = Instant.now();
        double failedBefore = failedSends();

        publish(new Counted("meanwhile"));
        await().during(Duration.ofSeconds(2)).until(() -> healthOfBoth().contains("DEGRADED"));

        assertThat(failedSends() - failedBefore)
                .isBetween(1.0, Duration.between(start, Instant.now()).toSeconds() + 2.0);
        assertThat(log.linesWith("Kafka producer is failing")).hasSize(1);
        assertThat(log.linesWith("Kafka is down")).isEmpty();
        allowEverything();
        awaitApplied("before", "meanwhile");
    }

    /** Once a resource has an ACL, only what some ACL allows is allowed. */
    private void deny(AclOperation operation, ResourceType type, String name) {
        var resource = new ResourcePattern(
                type, name, type == ResourceType.CLUSTER ? PatternType.LITERAL : PatternType.PREFIXED);
        join(kafka.createAcls(List.of(
                        new AclBinding(resource, entry(AclOperation.ALL, AclPermissionType.ALLOW)),
                        new AclBinding(resource, entry(operation, AclPermissionType.DENY))))
                .all());
        await().until(() -> join(kafka.describeAcls(AclBindingFilter.ANY).values()).stream()
                .anyMatch(acl -> acl.pattern().equals(resource) && acl.entry().operation() == operation));
    }

    private void allowEverything() {
        join(kafka.deleteAcls(List.of(AclBindingFilter.ANY)).all());
    }

    private static AccessControlEntry entry(AclOperation operation, AclPermissionType permission) {
        return new AccessControlEntry("User:*", "*", operation, permission);
    }

    private static <T> T join(KafkaFuture<T> answer) {
        return answer.toCompletionStage().toCompletableFuture().join();
    }

    private double failedSends() {
        return IntStream.of(0, 1)
                .<KafkaTemplate<?, ?>>mapToObj(instance -> shop.bean(instance, KafkaTemplate.class))
                .flatMap(template -> template.metrics().values().stream())
                .filter(metric -> metric.metricName().group().equals("producer-metrics")
                        && metric.metricName().name().equals("record-error-total"))
                .mapToDouble(metric -> (Double) metric.metricValue())
                .sum();
    }

    private List<String> healthOfBoth() {
        return List.of(healthOf(0), healthOf(1));
    }

    private String healthOf(int instance) {
        return shop.visitor().on(instance).getRoot("/actuator/health").text("/components/kafka/status");
    }

    private void publish(Record event) {
        shop.bean(0, Transactions.class)
                .run(() -> shop.bean(0, Outbox.class)
                        .publish(new Change(key, 1, shop.clock().instant(), event)));
    }

    private void awaitApplied(String... labels) {
        await().untilAsserted(() -> assertThat(shop.backends()
                        .sql()
                        .sql("SELECT label FROM tally WHERE event_key = ? ORDER BY position")
                        .param(key)
                        .query(String.class)
                        .list())
                .containsExactly(labels));
    }
}
