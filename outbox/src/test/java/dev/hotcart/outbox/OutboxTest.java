package dev.hotcart.outbox;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.hotcart.common.Unavailable;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.outbox.Tally.Counted;
import dev.hotcart.testkit.TestShop;
import dev.hotcart.testkit.Topic;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class OutboxTest {

    private final TestShop shop = TestShop.shared();
    private final String key = UUID.randomUUID().toString();
    private final List<Tally> tallies = List.of(shop.bean(0, Tally.class), shop.bean(1, Tally.class));

    @AfterEach
    void stopFailing() {
        tallies.forEach(tally -> tally.failures.clear());
    }

    @Test
    void eventsOfOneKeyArriveInOrderWhicheverInstanceWroteThem() {
        List<String> labels =
                IntStream.range(0, 40).mapToObj(i -> "event " + i + " 🎉").toList();

        IntStream.range(0, labels.size()).forEach(i -> publish(i % 2, labels.get(i)));

        awaitApplied(labels.toArray(String[]::new));
        await().until(() -> shop.bean(0, Outbox.class).backlog() == 0);
    }

    @Test
    void aRolledBackChangePublishesNothing() {
        assertThatThrownBy(() -> shop.bean(0, Transactions.class).run(() -> {
                    publish(0, "rolled back");
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);
        publish(0, "committed");

        awaitApplied("committed");
    }

    @Test
    void anEventThatCommitsAfterLaterOnesIsNotSkippedAndHoldsUpNone() {
        List<String> quick = IntStream.range(0, 20).mapToObj(i -> "quick " + i).toList();
        shop.bean(0, Transactions.class).run(() -> {
            publish(0, "slow");
            CompletableFuture<Void> relayed = CompletableFuture.runAsync(() -> {
                shop.bean(1, Transactions.class).run(() -> quick.forEach(label -> publish(1, label)));
                awaitApplied(quick.toArray(String[]::new));
                await().until(() -> shop.bean(0, Outbox.class).backlog() == 0);
            });
            await().pollInSameThread().until(() -> {
                // MySQL would drop a silent transaction.
                shop.bean(0, JdbcClient.class).sql("DO 0").update();
                return relayed.isDone();
            });
            relayed.join();
        });

        awaitApplied(Stream.concat(quick.stream(), Stream.of("slow")).toArray(String[]::new));
    }

    @Test
    void withKafkaDownPastTheProducersTimeoutEveryEventStillArrives() {
        publish(0, "before");
        awaitApplied("before");

        shop.during(shop.backends().kafkaLink().down(), () -> {
            publish(0, "first");
            publish(1, "second");
            await().during(Duration.ofSeconds(6))
                    .until(() -> shop.bean(0, Outbox.class).backlog() >= 2);
            shop.awaitHealth("DEGRADED");
            // An instance that still reached Kafka could now take over.
            await().until(() -> shop.backends()
                    .sql()
                    .sql("SELECT expires_at < UTC_TIMESTAMP(3) FROM outbox_lease")
                    .query(Boolean.class)
                    .single());
        });

        awaitApplied("before", "first", "second");
    }

    @Test
    void aRepeatedEventChangesNothing() {
        publish(0, "once");
        awaitApplied("once");
        Topic topic = shop.backends().topic("test");
        String payload = topic.payloads().stream()
                .filter(sent -> sent.contains(key))
                .findFirst()
                .orElseThrow();

        topic.send(key, payload, payload);
        publish(0, "next");

        awaitApplied("once", "next");
    }

    @Test
    void anOutageIsRetriedForAsLongAsItLasts() {
        tallies.forEach(tally -> tally.failed.set(0));
        fail("delayed", Unavailable.database());
        publish(0, "delayed");

        // Spring Kafka's default would give up after ten.
        await().until(() -> tallies.stream().anyMatch(tally -> tally.failed.get() > 11));
        stopFailing();

        awaitApplied("delayed");
        Topic topic = shop.backends().topic("test");
        await().untilAsserted(() -> assertThat(topic.payloads()).hasSize((int) topic.committedBy("tally")));
        assertThat(deadLetters()).isEmpty();
    }

    @Test
    void aPoisonEventIsSetAsideAndCanBeReplayed() {
        fail("poison", new IllegalStateException("a bug"));
        shop.bean(0, Transactions.class)
                .run(() -> List.of("before", "poison", "after").forEach(label -> publish(0, label)));

        awaitApplied("before", "after");
        JsonNode letter = deadLetters().getFirst();
        assertThat(letter.get("error").asString()).contains("a bug");
        await().until(() -> shop.backends().topic("test-dlt").typesOf(key).equals(List.of("test.counted")));

        String replay = "/admin/dead-letters/" + letter.get("id").asString() + "/replay";
        shop.admin().post(replay).expectProblem(409, "still-failing");
        stopFailing();
        shop.admin().post(replay).expect(200);

        awaitApplied("before", "after", "poison");
        assertThat(deadLetters()).isEmpty();
    }

    @Test
    void whatCannotBeReadIsSetAsideAndOtherTypesAreSkipped() {
        publish(0, "before");
        awaitApplied("before");

        shop.backends()
                .topic("test")
                .send(
                        key,
                        "not JSON " + key,
                        json("{'id':'1','type':'test.counted','schemaVersion':2,'key':'%s'}", key),
                        json("{'id':'2','type':'test.new-kind','schemaVersion':1,'key':'%s'}", key));
        publish(0, "after");

        awaitApplied("before", "after");
        assertThat(deadLetters()).hasSize(2);
        deadLetters()
                .forEach(letter -> shop.admin()
                        .delete("/admin/dead-letters/" + letter.get("id").asString())
                        .expect(204));
        assertThat(deadLetters()).isEmpty();
    }

    @Test
    void aDeadRelaysLeaseIsTakenOver() {
        shop.backends()
                .sql()
                .sql("UPDATE outbox_lease SET owner = 'dead', expires_at = UTC_TIMESTAMP(3) + INTERVAL 1 SECOND")
                .update();

        await().until(() -> !shop.backends()
                .sql()
                .sql("SELECT owner FROM outbox_lease")
                .query(String.class)
                .single()
                .equals("dead"));
        publish(0, "relayed");

        awaitApplied("relayed");
    }

    private void publish(int instance, String label) {
        shop.bean(instance, Transactions.class)
                .run(() -> shop.bean(instance, Outbox.class)
                        .publish(new Change(key, 1, shop.clock().instant(), new Counted(label))));
    }

    private void fail(String label, RuntimeException failure) {
        tallies.forEach(tally -> tally.failures.put(label, failure));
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

    private List<JsonNode> deadLetters() {
        return shop.admin()
                .get("/admin/dead-letters")
                .expect(200)
                .at("/items")
                .valueStream()
                .filter(letter -> letter.get("payload").asString().contains(key))
                .toList();
    }
}
