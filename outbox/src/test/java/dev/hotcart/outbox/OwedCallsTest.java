package dev.hotcart.outbox;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.common.Ids;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OwedCallsTest {
    private final TestShop shop = TestShop.shared();
    private final String label = UUID.randomUUID().toString();

    @Test
    void twoInstancesMakeEachCallOnce() {
        List<String> labels = IntStream.range(0, 300).mapToObj(i -> label + i).toList();

        owe(labels);

        awaitNoneOwed();
        assertThat(Outside.calls)
                .filteredOn(call -> call.startsWith(label))
                .containsExactlyInAnyOrderElementsOf(labels);
    }

    @Test
    void aCallThatFailsIsTriedAgainLaterAndHoldsUpNoOther() {
        Outside.answers.put(label, () -> new CallResult.Failed("Mailbox busy"));
        owe(List.of(label, label + "-next"));

        await().until(() -> Outside.callsOf(label + "-next") == 1 && Outside.callsOf(label) >= 2);
        await().until(() -> stuck().text("/items/0/error").equals("Mailbox busy"));
        Outside.answers.remove(label);
        shop.clock().advance(Duration.ofMinutes(1));

        awaitNoneOwed();
    }

    @Test
    void aRefusedCallWaitsForTheAdmin() {
        Outside.answers.put(label, () -> new CallResult.Refused("No such user"));
        owe(List.of(label, label));
        List<String> ids = await().until(
                        this::stuck, page -> page.texts("/items", "parked").equals(List.of("true", "true")))
                .texts("/items", "id");
        Outside.answers.remove(label);

        shop.admin().delete("/admin/calls/" + ids.getFirst()).expect(204);
        shop.admin().post("/admin/calls/" + ids.getLast() + "/retry").expect(202);

        awaitNoneOwed();
        assertThat(Outside.callsOf(label)).isEqualTo(3);
    }

    @Test
    void aServerThatIsDownShowsInHealthAndCostsNoCallItsTries() {
        Outside.answers.put(label, () -> new CallResult.ServerDown("Connection refused"));
        owe(Collections.nCopies(50, label));

        shop.awaitHealth("DEGRADED");
        assertThat(stuck().texts("/items", "failures")).isNotEmpty().containsOnly("0");
        Outside.answers.remove(label);

        awaitNoneOwed();
        shop.awaitHealth("UP");
    }

    @Test
    void theClaimOfADeadInstanceIsTakenOver() {
        shop.backends()
                .sql()
                .sql(
                        "INSERT INTO outbox_call (id, queue, payload, created_at, claimed_until) VALUES (1, ?, ?, '2020-01-01', '2020-01-01')")
                .params(Outside.QUEUE, json("{'label':'%s'}", label))
                .update();

        awaitNoneOwed();

        assertThat(Outside.callsOf(label)).isOne();
    }

    @Test
    void aCallThatKeepsKillingItsInstanceIsParkedUntilAllAreRetried() {
        shop.backends()
                .sql()
                .sql(
                        "INSERT INTO outbox_call (id, queue, payload, created_at, claimed_until, unfinished) VALUES (2, ?, ?, '2020-01-01', '2020-01-01', 4)")
                .params(Outside.QUEUE, json("{'label':'%s'}", label))
                .update();

        await().until(() -> stuck().text("/items/0/parked").equals("true"));
        assertThat(Outside.callsOf(label)).isZero();

        shop.admin().post("/admin/calls/retry").expect(202);
        awaitNoneOwed();
        assertThat(Outside.callsOf(label)).isOne();
    }

    @Test
    void anAttemptIsCountedAsItBegins() {
        CompletableFuture<CallResult> answer = new CompletableFuture<>();
        Outside.answers.put(label, answer::join);
        owe(List.of(label));
        await().until(() -> Outside.callsOf(label) == 1);

        int unfinished = shop.backends()
                .sql()
                .sql("SELECT unfinished FROM outbox_call")
                .query(Integer.class)
                .single();
        answer.complete(CallResult.DONE);

        assertThat(unfinished).isOne();
        awaitNoneOwed();
    }

    @Test
    void aCallThatEndsWhileMysqlIsDownIsNotMadeAgain() {
        CompletableFuture<CallResult> answer = new CompletableFuture<>();
        Outside.answers.put(label, answer::join);
        owe(List.of(label));
        await().until(() -> Outside.callsOf(label) == 1);

        shop.during(shop.backends().mysqlLink().down(), () -> {
            answer.complete(CallResult.DONE);
            shop.awaitHealth("DOWN");
            await().until(() -> shop.backends()
                    .sql()
                    .sql("SELECT claimed_until < UTC_TIMESTAMP(3) FROM outbox_call")
                    .query(Boolean.class)
                    .single());
        });

        awaitNoneOwed();
        assertThat(Outside.callsOf(label)).isOne();
    }

    @Test
    void aCallThatIsWokenWhileItIsMadeIsMadeOnceMore() {
        long id = shop.bean(0, Ids.class).next();
        CompletableFuture<CallResult> answer = new CompletableFuture<>();
        Outside.answers.put(label, answer::join);
        wake(id);
        await().until(() -> Outside.callsOf(label) == 1);

        wake(id);
        wake(id);
        answer.complete(CallResult.DONE);

        awaitNoneOwed();
        assertThat(Outside.callsOf(label)).isEqualTo(2);
    }

    private void wake(long id) {
        shop.bean(0, Transactions.class)
                .run(() -> shop.bean(0, OwedCalls.class).wake(Outside.QUEUE, id, new Outside.Errand(label)));
    }

    private void owe(List<String> labels) {
        shop.bean(0, Transactions.class)
                .run(() -> shop.bean(0, OwedCalls.class)
                        .add(
                                Outside.QUEUE,
                                labels.stream().map(Outside.Errand::new).toList()));
    }

    private Answer stuck() {
        return shop.admin().get("/admin/calls?stuck=true").expect(200);
    }

    private void awaitNoneOwed() {
        await().until(() ->
                shop.admin().get("/admin/calls").at("/items").toString().equals("[]"));
    }
}
