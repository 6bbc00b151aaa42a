package dev.hotcart.webhooks.delivery;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.standardwebhooks.Webhook;
import dev.hotcart.common.AsString;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.EventTap;
import dev.hotcart.outbox.EventType;
import dev.hotcart.outbox.Outbox;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Receiver;
import dev.hotcart.testkit.Receiver.Request;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class WebhooksTest {

    /** A type that the feature has never heard of. */
    @EventType("parcel.sent")
    record ParcelSent(@AsString long customerId, String note) {}

    private static final TestShop shop = TestShop.shared();
    /** A key, since these tests move the clock past the end of a session. */
    private static final Client admin = shop.newApiKey("ADMIN");

    @AutoClose
    private final Receiver receiver = new Receiver();

    @AfterEach
    void deleteWebhooks() {
        admin.get("/admin/webhooks")
                .texts("/items", "id")
                .forEach(id -> admin.delete("/admin/webhooks/" + id).expect(204));
    }

    @Test
    void eventsArriveOnceAndInOrderAndThenTheQueueRests() throws Exception {
        Answer created = create(receiver.url(), "parcel.*").expect(201);
        List<String> notes = IntStream.range(0, 60).mapToObj(i -> "note " + i).toList();

        notes.forEach(note -> publish(1, note));

        Request first = receiver.await(notes.size()).getFirst();
        await().until(() -> !admin.get("/admin/calls").texts("/items", "id").contains(created.id()));
        assertThat(notesAt(receiver)).isEqualTo(notes);
        String id = first.event().get("id").asString();
        assertThat(first.headers().getFirst("webhook-id")).isEqualTo(id);
        assertThat(first.headers().getFirst("webhook-signature"))
                .isEqualTo(new Webhook(created.text("/secret"))
                        .sign(id, Long.parseLong(first.headers().getFirst("webhook-timestamp")), first.body()));

        // The relay hands events over again after a crash.
        shop.bean(1, EventTap.class).accept(List.of(first.body()));
        assertThat(admin.get(pathOf(created) + "/deliveries?limit=100").texts("/items", "state"))
                .hasSameSizeAs(notes)
                .containsOnly("DELIVERED");
    }

    @Test
    void aFailingEventIsTriedForThreeDaysHoldsUpNoOtherAndCanBeSentAgain() {
        String webhook = pathOf(create(receiver.url(), "parcel.sent"));
        receiver.answer(500);
        publish(1, "refused");
        String delivery = webhook + "/deliveries/"
                + await().until(
                                () -> admin.get(webhook + "/deliveries"),
                                page -> page.text("/items/0/status").equals("500"))
                        .text("/items/0/id");
        assertThat(admin.get(webhook).text("/lastError")).isEqualTo("Answered 500");

        publish(1, "next");
        await().until(() -> notesAt(receiver).contains("next"));
        await().until(() -> {
            skipToTheLastDueTime(webhook);
            return admin.get(webhook + "/deliveries?state=FAILED").at("/items").size() == 2;
        });
        assertThat(admin.get(delivery).number("/attempts")).isEqualTo(10);

        receiver.answer(200);
        admin.post(delivery + "/retry").expect(202);
        await().until(() -> admin.get(delivery).text("/state").equals("DELIVERED"));
        admin.post(webhook + "/deliveries/retry").expect(202);
        await().until(() ->
                admin.get(webhook + "/deliveries?state=DELIVERED").at("/items").size() == 2);
        assertThat(receiver.requests()).hasSize(22);
        assertThat(receiver.requests().stream().map(Request::body).distinct()).hasSize(2);
        assertThat(admin.get(webhook).text("/lastError")).isEmpty();
    }

    @Test
    void endpointsThatHangDelayNoOther() {
        CompletableFuture<Void> release = new CompletableFuture<>();
        try (Receiver hanging = new Receiver()) {
            hanging.answer(_ -> release.join());
            List<String> stuck = IntStream.range(0, 9)
                    .mapToObj(_ -> pathOf(create(hanging.url(), "parcel.sent")))
                    .toList();
            create(receiver.url(), "parcel.sent").expect(201);
            publish(1, "first");
            hanging.await(9);

            IntStream.range(0, 20).forEach(i -> publish(1, "more"));

            receiver.await(21);
            assertThat(stuck)
                    .allSatisfy(webhook -> assertThat(admin.get(webhook).text("/lastError"))
                            .as("not yet timed out")
                            .isEmpty());
            assertThat(hanging.requests()).hasSize(9);
        } finally {
            release.complete(null);
        }
    }

    @Test
    void anEndpointThatIsDownIsSparedItsBacklogWhichFollowsItToANewUrl() {
        try (Receiver down = new Receiver()) {
            down.answer(503);
            String webhook = pathOf(create(down.url(), "parcel.sent"));
            IntStream.range(0, 20).forEach(i -> publish(1, "note " + i));
            await().until(() -> admin.get(webhook + "/deliveries").at("/items").size() == 20
                    && admin.get(webhook).text("/lastError").equals("Answered 503"));

            admin.put(webhook, json("{'url':'%s','types':['parcel.sent']}", receiver.url()))
                    .expect(200);
            shop.clock().advance(Duration.ofMinutes(1));

            receiver.await(20);
            assertThat(down.requests()).hasSizeLessThan(4);
        }
    }

    @Test
    void eventsOfLinksAndTokensNeverLeave() {
        create(receiver.url(), "*").expect(201);
        admin.post("/admin/api-keys", json("{'name':'ERP','role':'SUPPORT'}")).expect(201);
        shop.visitor()
                .post("/password-resets", json("{'email':'admin@example.com'}"))
                .expect(202);
        publish(1, "last");

        await().until(() -> notesAt(receiver).contains("last"));
        assertThat(receiver.requests()).noneMatch(request -> request.body().matches(".*(api-key|link-requested).*"));
        assertThat(admin.get("/admin/event-types").body())
                .contains("customer.erased", "parcel.sent")
                .doesNotContain("api-key", "link", "session");
    }

    @Test
    void erasureRemovesACustomersEventsAndIsItselfSent() {
        create(receiver.url(), "*").expect(201);
        Answer made = admin.post("/demo/customers", json("{'count':1}")).expect(201);
        Client customer = shop.visitor().as(made.text("/items/0/id"), made.text("/items/0/token"));
        publish(Long.parseLong(customer.id()), "ZQ123");
        await().until(() -> notesAt(receiver).contains("ZQ123"));
        assertThat(stored("ZQ123")).isOne();

        customer.delete("/me").expect(204);

        assertThat(stored("ZQ123")).isZero();
        await().until(() ->
                receiver.requests().stream().anyMatch(request -> request.body().contains("customer.erased")));
    }

    @Test
    void eventsAreKeptForTwoWeeks() {
        String webhook = pathOf(create(receiver.url(), "parcel.sent"));
        publish(1, "ageing");
        receiver.await(1);
        shop.bean(0, EventTable.class).purge();
        assertThat(stored("ageing")).isOne();
        assertThat(admin.get(webhook + "/deliveries").at("/items")).hasSize(1);

        shop.clock().advance(Duration.ofDays(15));
        shop.bean(0, EventTable.class).purge();

        assertThat(stored("ageing")).isZero();
        assertThat(shop.backends()
                        .sql()
                        .sql("SELECT id FROM webhook_delivery")
                        .query()
                        .listOfRows())
                .isEmpty();
    }

    @Test
    void theSecretIsShownOnlyToWhoCreatesTheWebhook() {
        Client once = admin.withNewKey();
        String draft = json("{'url':'%s','types':['parcel.sent']}", receiver.url());
        Answer created = once.post("/admin/webhooks", draft).expect(201);

        assertThat(once.post("/admin/webhooks", draft).body())
                .isEqualTo(created.body())
                .contains("whsec_");
        Answer read = admin.get(pathOf(created));
        assertThat(read.body() + admin.get("/admin/webhooks").body()).doesNotContain("whsec_");
        Client reader = admin.with("If-Match", read.header("ETag"));
        reader.put(pathOf(created), read.body()).expect(200);
        reader.put(pathOf(created), read.body()).expectProblem(412, "version-changed");
    }

    @Test
    void aMisspeltOrPrivateTypeIsRefusedByName() {
        Answer refusal = admin.post(
                "/admin/webhooks",
                json("{'url':'nowhere','types':['parcel.sent','parcel.snet','customer.link-requested']}"));

        assertThat(refusal.expectInvalid("url", "types[1]", "types[2]").text("/detail"))
                .contains("parcel.snet");
    }

    @Test
    void thereAreTenAtMostEvenWhenTheyAreCreatedAtOnce() {
        IntStream.range(0, 8).forEach(_ -> create(receiver.url(), "parcel.sent").expect(201));

        assertThat(atOnce(4, _ -> create(receiver.url(), "parcel.sent").outcome()))
                .containsExactlyInAnyOrder("201", "201", "409 too-many-webhooks", "409 too-many-webhooks");
    }

    private void skipToTheLastDueTime(String webhook) {
        admin.get(webhook + "/deliveries?state=PENDING").texts("/items", "dueAt").stream()
                .map(Instant::parse)
                .max(Instant::compareTo)
                .filter(shop.clock().instant()::isBefore)
                .ifPresent(shop.clock()::advanceTo);
    }

    private Answer create(String url, String type) {
        return admin.post("/admin/webhooks", json("{'url':'%s','types':['%s']}", url, type));
    }

    private static String pathOf(Answer created) {
        return "/admin/webhooks/" + created.expect(201).id();
    }

    private void publish(long customerId, String note) {
        shop.bean(0, Transactions.class)
                .run(() -> shop.bean(0, Outbox.class)
                        .publish(new Change("parcel", 1, shop.clock().instant(), new ParcelSent(customerId, note))));
    }

    private static List<String> notesAt(Receiver endpoint) {
        return endpoint.requests().stream()
                .map(request -> request.event().at("/data/note").asString(""))
                .toList();
    }

    private long stored(String text) {
        return shop.backends()
                .sql()
                .sql("SELECT COUNT(*) FROM webhook_event WHERE INSTR(payload, ?)")
                .param(text)
                .query(Long.class)
                .single();
    }
}
