package dev.hotcart.drop;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.tally;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EntryTest {
    private final TestShop shop = TestShop.shared();
    private final Client customer = shop.newCustomer();
    private final TestDrop drop = TestDrop.draw(shop, 0, 0);

    @Test
    void beforeTheStartARepeatChangesTheEntryAndKeepsItsId() {
        List<Answer> clicks = atOnce(4, i -> drop.enter(customer.on(i), 0, 1).expect(200));
        Answer changed = drop.enter(customer, 1, 2).expect(200);

        assertThat(clicks).map(Answer::id).containsOnly(changed.id());
        assertThat(drop.entryOf(customer).body()).isEqualTo(changed.body());
        assertThat(changed.text("/sku")).isEqualTo(drop.size(1).sku());
        assertThat(customer.get(drop.path()).number("/entries")).isEqualTo(1);
    }

    @Test
    void nothingHintsAtTheRankBeforeTheStart() {
        Answer entry = drop.enter(customer, 0, 1).expect(200);

        assertThat(entry.at("/ahead").isMissingNode()).isTrue();
        assertThat(List.of(
                        shop.admin().get("/admin" + drop.path()),
                        customer.get(drop.path()),
                        customer.get("/drops?limit=1")))
                .allSatisfy(shown ->
                        assertThat(shown.body()).contains("\"seedHash\"").doesNotContain("\"seed\""));
        customer.get(drop.path() + "/draw").expectProblem(409, "sale-not-open");
    }

    @Test
    void anotherAccountOfThePersonCanNeitherEnterNorTouchTheEntry() {
        Client first = shop.signUp("grace@example.com", "Ada");
        Client alias = shop.signUp("Grace+2@example.com", "Ada");

        List<Answer> answers = atOnce(2, i -> drop.enter((i == 0 ? first : alias).on(i), 0, 1));

        assertThat(tally(answers)).isEqualTo(Map.of("200", 1, "409 already-entered", 1));
        Client refused = answers.getFirst().status() == 200 ? alias : first;
        drop.entryOf(refused).expectProblem(404, "not-found");
        refused.delete(drop.path() + "/entry").expect(204);
        assertThat(customer.get(drop.path()).number("/entries")).isEqualTo(1);
    }

    @Test
    void anEntryIsRefusedForWhatItsOrderWouldBe() {
        String address = ",'shipTo':{'name':'A','street':'B','city':'C','country':'DE'}";
        drop.size(1)
                .scheduleSale(700, drop.startsAt(), drop.startsAt().plusSeconds(600), ",'limitPerCustomer':1")
                .expect(201);

        customer.put(
                        drop.path() + "/entry",
                        json("{'sku':'%s','quantity':1}", shop.newItem(5).sku()))
                .expectProblem(422, "unknown-sku");
        drop.enter(customer, 0, 0).expectInvalid("quantity");
        drop.enter(customer, 0, 3).expectProblem(409, "limit-reached");
        drop.enter(customer, 1, 2).expectProblem(409, "limit-reached");
        drop.enter(customer, 0, 1, ",'shipTo':{'name':'A','street':'B','city':'C'}")
                .expectInvalid("shipTo.country");
        drop.enter(customer, 0, 1, address + ",'shippingMethodId':'1'").expectProblem(422, "not-shippable");
        drop.enter(customer, 0, 1, ",'coupon':'NONE'").expectProblem(422, "unknown-coupon");
        drop.enter(customer, 0, 1, ",'pickupStoreId':'1'").expectProblem(422, "unknown-store");
        drop.enter(customer, 1, 1, ",'expectedTotal':1000").expectProblem(409, "price-changed");
        drop.entryOf(customer).expectProblem(404, "not-found");

        drop.enter(customer, 1, 1, address + ",'expectedTotal':700").expect(200);
    }

    @Test
    void anAccountThatIsTooNewCannotEnter() {
        TestDrop strict = TestDrop.of(
                shop, "'mode':'draw','limitPerCustomer':1,'accountsCreatedBefore':'2025-01-01T00:00:00Z'", 1);

        strict.enter(customer, 0, 1).expectProblem(403, "not-eligible");
    }

    @Test
    void withdrawingBeforeTheStartRemovesTheEntry() {
        String first = drop.enter(customer, 0, 1).id();

        customer.delete(drop.path() + "/entry").expect(204);

        drop.entryOf(customer).expectProblem(404, "not-found");
        assertThat(customer.get(drop.path()).number("/entries")).isZero();
        assertThat(drop.enter(customer, 0, 1).expect(200).id()).isNotEqualTo(first);
        await().untilAsserted(() -> assertThat(shop.backends().topic("drop").typesOf(first))
                .containsExactly("drop.entered", "drop.withdrawn"));
    }

    @Test
    void afterTheStartAnEntryIsFixedAndWithdrawingIsForGood() {
        String id = drop.enter(customer, 0, 1).id();
        drop.start();

        assertThat(drop.enter(customer, 0, 1).expect(200).id()).isEqualTo(id);
        drop.enter(customer, 1, 1).expectProblem(409, "already-entered");
        customer.delete(drop.path() + "/entry").expect(204);

        assertThat(drop.enter(customer, 0, 1).text("/reason")).isEqualTo("withdrawn");
        assertThat(drop.ranking("state")).containsExactly("LOST");
    }

    @Test
    void anInstanceWithASlowClockTakesNoEntryAsOnTimeOnceTheSeedIsPublic() {
        drop.start();
        assertThat(customer.get(drop.path()).text("/seed")).hasSize(64);

        shop.clock().advance(Duration.ofSeconds(-30));
        drop.enter(customer, 0, 1).expect(200);
        shop.clock().advance(Duration.ofSeconds(30));

        assertThat(drop.ranking("late")).containsExactly("true");
    }

    @Test
    void anUnknownOrEndedDropTakesNoEntry() {
        customer.put("/drops/1/entry", json("{'sku':'A','quantity':1}")).expectProblem(404, "not-found");
        customer.get("/drops/1").expectProblem(404, "not-found");
        drop.runOut();
        drop.enter(customer, 0, 1).expectProblem(409, "drop-ended");
    }
}
