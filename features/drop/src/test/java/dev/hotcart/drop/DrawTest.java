package dev.hotcart.drop;

import static dev.hotcart.testkit.Crowd.inTurns;
import static dev.hotcart.testkit.Json.json;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.common.Problem;
import dev.hotcart.order.DeferredOrders;
import dev.hotcart.order.OrderTerms;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.TestShop;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawTest {
    private final TestShop shop = TestShop.shared();

    @AfterEach
    void theCountsAddUp() {
        assertThat(TestDrop.auditOf(shop)).isEmpty();
    }

    @Test
    void theWinnersAreThoseThatThePublishedSeedRanksFirst() throws GeneralSecurityException {
        TestDrop drop = TestDrop.draw(shop, 10, 15);
        String promised = shop.visitor().get(drop.path()).text("/seedHash");
        List<Client> people = shop.newCustomers(90);
        List<String> ids = inTurns(
                90, 30, i -> drop.enter(people.get(i), i % 2, 1).expect(200).id());

        drop.start();
        shop.backends().flushRedis();

        byte[] seed = HexFormat.of().parseHex(shop.visitor().get(drop.path()).text("/seed"));
        assertThat(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(seed)))
                .isEqualTo(promised);
        Mac hmac = Mac.getInstance("HmacSHA256");
        hmac.init(new SecretKeySpec(seed, "HmacSHA256"));
        List<String> ranked = ids.stream()
                .sorted(comparing(id -> HexFormat.of().formatHex(hmac.doFinal(id.getBytes(US_ASCII)))))
                .toList();
        assertThat(drop.ranking("entryId")).isEqualTo(ranked);

        int[] left = {10, 15};
        List<String> states = ranked.stream()
                .map(id -> left[ids.indexOf(id) % 2]-- > 0 ? "WON" : "WAITING")
                .toList();
        await().untilAsserted(() -> assertThat(drop.ranking("state")).isEqualTo(states));
        assertThat(inTurns(
                        90, 10, i -> people.get(i).get("/orders").at("/items").size()))
                .isEqualTo(ids.stream()
                        .map(id -> states.get(ranked.indexOf(id)).equals("WON") ? 1 : 0)
                        .toList());
    }

    @Test
    void aWinnerHasAnOrdinaryOrderWithTheEntrysTerms() {
        TestDrop drop = TestDrop.of(shop, "'mode':'draw','limitPerCustomer':2,'payWithinSeconds':120", 5);
        drop.size(0)
                .scheduleSale(600, drop.startsAt(), drop.startsAt().plusSeconds(600), ",'holdBack':true")
                .expect(201);
        Client winner = shop.newCustomer();
        String id = drop.enter(winner, 0, 2, ",'shipTo':{'name':'Ada','street':'B','city':'C','country':'DE'}")
                .expect(200)
                .id();
        winner.withKey(id).order(shop.newItem(5, 1), 1).expect(201);

        Answer order = winner.get(
                        "/orders/" + drop.start().awaitState(winner, "WON").text("/orderId"))
                .expect(200);

        assertThat(order.number("/total")).isEqualTo(1200);
        assertThat(order.text("/shipTo/name")).isEqualTo("Ada");
        assertThat(Instant.parse(order.text("/expiresAt")))
                .isEqualTo(Instant.parse(order.text("/createdAt")).plusSeconds(120));
        winner.delete(drop.path() + "/entry").expectProblem(409, "already-won");
        assertThat(winner.pay(order.id()).text("/status")).isEqualTo("PAID");
    }

    @Test
    void directOrdersAreRefusedWhetherOrNotUnitsAreLeft() {
        TestDrop drop = TestDrop.draw(shop, 5, 0);
        Client customer = shop.newCustomer();
        customer.order(drop.size(0), 1).expectProblem(409, "sale-not-open");

        drop.start();

        assertThat(customer.order(drop.size(0), 1)
                        .expectProblem(409, "draw-only")
                        .text("/dropId"))
                .isEqualTo(drop.id());
        await().until(() -> customer.order(drop.size(1), 1).outcome().equals("409 draw-only"));
    }

    @Test
    void unitsThatComeBackOrAreAddedGoToTheBestWhoWaitsAndNoOneGetsASecondChance() {
        TestDrop drop = TestDrop.of(shop, "'mode':'draw','limitPerCustomer':1,'payWithinSeconds':60", 1);
        List<Client> ranked = drop.enterAndStart(shop.newCustomers(5));
        Answer first = drop.awaitState(ranked.get(0), "WON");
        assertThat(drop.entryOf(ranked.get(4)).number("/ahead")).isEqualTo(3);

        ranked.get(0).cancel(first.text("/orderId")).expect(200);
        drop.awaitState(ranked.get(1), "WON");
        shop.clock().advance(Duration.ofSeconds(61));
        ranked.get(2)
                .pay(drop.awaitState(ranked.get(2), "WON").text("/orderId"))
                .expect(200);
        drop.size(0).restock(1).expect(201);
        drop.awaitState(ranked.get(3), "WON");

        ranked.get(0).delete(drop.path() + "/entry").expectProblem(409, "already-won");
        assertThat(drop.enter(ranked.get(0), 0, 1).text("/state")).isEqualTo("LAPSED");
        assertThat(drop.ranking("state")).containsExactly("LAPSED", "LAPSED", "WON", "WON", "WAITING");
        assertThat(drop.entryOf(ranked.get(4)).text("/ahead")).isEqualTo("0");
        assertThat(drop.results(0)).containsExactly(5L, 1L, 4L, 1L, 2L);
        await().untilAsserted(() -> assertThat(shop.backends().topic("drop").typesOf(first.id()))
                .containsExactly("drop.entered", "drop.won", "drop.lapsed"));
    }

    @Test
    void lateEntriesFollowInOrderOfArrival() {
        TestDrop drop = TestDrop.draw(shop, 0);
        drop.enterAndStart(shop.newCustomers(3));

        List<Answer> late = shop.newCustomers(6).stream()
                .map(customer -> drop.enter(customer, 0, 1).expect(200))
                .toList();

        assertThat(late).map(entry -> entry.number("/ahead")).containsExactly(3L, 4L, 5L, 6L, 7L, 8L);
        assertThat(drop.ranking("entryId"))
                .endsWith(late.stream().map(Answer::id).toArray(String[]::new));
    }

    @Test
    void whoeverWantsMoreThanIsLeftKeepsTheirPlaceAndBlocksNoOne() {
        TestDrop drop = TestDrop.draw(shop, 1).start();
        List<Client> people = shop.newCustomers(3);
        drop.enter(people.get(0), 0, 2).expect(200);
        drop.enter(people.get(1), 0, 1).expect(200);
        drop.enter(people.get(2), 0, 1).expect(200);

        drop.awaitState(people.get(1), "WON");
        drop.size(0).restock(2).expect(201);
        drop.awaitState(people.get(0), "WON");

        assertThat(drop.ranking("state")).containsExactly("WON", "WON", "WAITING");
    }

    @Test
    void anEntryThatCannotBePlacedIsLostWithTheReasonAndTheNextGetsItsUnit() {
        TestDrop drop = TestDrop.draw(shop, 0).start();
        List<Client> people = shop.newCustomers(2);
        drop.enter(people.get(0), 0, 1, ",'expectedTotal':1000").expect(200);
        drop.enter(people.get(1), 0, 1).expect(200);

        drop.size(0).reprice(1100).expect(200);
        drop.size(0).restock(1).expect(201);

        drop.awaitState(people.get(1), "WON");
        assertThat(drop.entryOf(people.get(0)).text("/reason")).isEqualTo("price-changed");
    }

    @Test
    void aDraftPausesTheDraw() {
        TestDrop drop = TestDrop.draw(shop, 1, 1);
        List<Client> people = shop.newCustomers(2);
        IntStream.range(0, 2).forEach(i -> drop.enter(people.get(i), i, 1).expect(200));
        String path = "/admin" + drop.size(0).path();
        String product = shop.admin().get(path).body();
        shop.admin()
                .put(path, product.replace("\"draft\":false", "\"draft\":true"))
                .expect(200);

        drop.start().awaitState(people.get(1), "WON");
        shop.admin().put(path, product).expect(200);

        drop.awaitState(people.get(0), "WON");
    }

    @Test
    void whenTheCouponRunsOutTheBestStillWinWithoutIt() {
        String code = shop.admin()
                .post("/admin/coupons", json("{'code':'%s','percentOff':10,'maxUses':1}", UUID.randomUUID()))
                .expect(201)
                .text("/code");
        TestDrop drop = TestDrop.draw(shop, 0).start();
        List<Client> people = shop.newCustomers(4);
        drop.enter(people.get(0), 0, 1, json(",'coupon':'%s'", code)).expect(200);
        drop.enter(people.get(1), 0, 1, json(",'coupon':'%s','expectedTotal':900", code))
                .expect(200);
        drop.enter(people.get(2), 0, 2, json(",'coupon':'%s'", code)).expect(200);
        drop.enter(people.get(3), 0, 1).expect(200);

        drop.size(0).restock(3).expect(201);

        Answer entry = drop.awaitState(people.get(2), "WON");
        assertThat(entry.text("/changed/0")).isEqualTo("coupon");
        assertThat(people.get(2).get("/orders/" + entry.text("/orderId")).number("/total"))
                .isEqualTo(2000);
        assertThat(drop.ranking("state")).containsExactly("WON", "LOST", "WON", "WAITING");
    }

    @Test
    void aMethodThatIsGoneOrALimitThatIsNewGivesTheNearestTerms() {
        TestDrop drop = TestDrop.draw(shop, 2);
        String method = shop.admin()
                .post("/admin/shipping-methods", json("{'name':'Express','price':900}"))
                .id();
        Client winner = shop.newCustomer();
        drop.enter(
                        winner,
                        0,
                        2,
                        ",'shippingMethodId':'" + method
                                + "','shipTo':{'name':'A','street':'B','city':'C','country':'AU'}")
                .expect(200);
        shop.admin().delete("/admin/shipping-methods/" + method).expect(204);
        shop.admin()
                .post(
                        "/admin/tax-rates",
                        json("{'name':'Tax','country':'AU','region':'NSW','percent':1,'included':true}"))
                .expect(201);
        drop.size(0)
                .scheduleSale(600, drop.startsAt(), drop.startsAt().plusSeconds(600), ",'limitPerCustomer':1")
                .expect(201);

        Answer entry = drop.start().awaitState(winner, "WON");

        assertThat(entry.at("/changed").toString()).contains("quantity", "shipTo");
        assertThat(winner.get("/orders/" + entry.text("/orderId")).number("/total"))
                .isEqualTo(600);
    }

    @Test
    void anEntryThatIsWithdrawnJustBeforeItsTurnGetsNoOrder() {
        TestDrop drop = TestDrop.draw(shop, 0).start();
        Client customer = shop.newCustomer();
        long id = Long.parseLong(drop.enter(customer, 0, 1).id());
        customer.delete(drop.path() + "/entry").expect(204);
        drop.size(0).restock(1).expect(201);

        var outdated = new DeferredOrders.Request(
                id, Long.parseLong(customer.id()), Map.of(drop.size(0).sku(), 1), OrderTerms.NONE, false);

        assertThat(shop.bean(1, DeferredOrders.class).place(List.of(outdated)).getFirst())
                .map(Problem::code)
                .hasValue("entry-not-waiting");
        assertThat(drop.size(0).stock().available()).isEqualTo(1);
    }

    @Test
    void aCommitWhoseAnswerIsLostMakesNoSecondOrder() {
        TestDrop drop = TestDrop.draw(shop, 3);
        shop.backends().mysqlLink().cutAtCommitAfter("INSERT INTO drop_line");

        List<Client> ranked = drop.enterAndStart(shop.newCustomers(5));
        drop.awaitState(ranked.get(2), "WON");
        drop.size(0).restock(1).expect(201);
        drop.awaitState(ranked.get(3), "WON");

        assertThat(ranked).map(each -> each.get("/orders").at("/items").size()).containsExactly(1, 1, 1, 1, 0);
    }

    @Test
    void aLockedSkuHoldsUpNoOtherSize() {
        TestDrop drop = TestDrop.draw(shop, 1, 1);
        List<Client> people = shop.newCustomers(2);
        IntStream.range(0, 2).forEach(i -> drop.enter(people.get(i), i, 1).expect(200));

        try (var _ = shop.backends()
                .holding("SELECT 1 FROM stock WHERE sku = '" + drop.size(0).sku() + "' FOR UPDATE")
                .inject()) {
            drop.start().awaitState(people.get(1), "WON");
        }

        drop.awaitState(people.get(0), "WON");
    }

    @Test
    void endingEarlyLosesTheWaitingEntriesAndLeavesTheOrders() {
        TestDrop drop = TestDrop.draw(shop, 1);
        List<Client> ranked = drop.enterAndStart(shop.newCustomers(2));
        String orderId = drop.awaitState(ranked.get(0), "WON").text("/orderId");

        shop.admin().delete("/admin" + drop.path()).expect(204);

        Answer lost = drop.entryOf(ranked.get(1));
        assertThat(List.of(lost.text("/state"), lost.text("/reason"))).containsExactly("LOST", "drop-ended");
        assertThat(ranked.get(0).statusOf(orderId)).isEqualTo("PENDING_PAYMENT");
        ranked.get(0).cancel(orderId).expect(200);
        shop.newCustomer().order(drop.size(0), 1).expect(201);
        await().untilAsserted(() -> assertThat(shop.backends().topic("drop").typesOf(lost.id()))
                .containsExactly("drop.entered", "drop.lost"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            UPDATE drop_allowance SET used = used + :by WHERE drop_id = :id                      | counted as 2
            UPDATE product_drop SET limit_per_customer = limit_per_customer - 2 * :by WHERE id = :id | of 0
            UPDATE drop_entry SET order_id = order_id + :by WHERE drop_id = :id                  | its order says otherwise
            UPDATE drop_line SET entry_id = entry_id + :by WHERE drop_id = :id                   | is not the order that its entry won
            UPDATE drop_line SET lapsed = lapsed + :by WHERE drop_id = :id                       | counts it as lapsed
            UPDATE drop_entry SET place = -place WHERE drop_id = :id AND state = 'WAITING'       | a worse one has won
            """)
    void theAuditReportsACorruptedRow(String corruption, String report) {
        TestDrop drop = TestDrop.draw(shop, 1);
        drop.awaitState(drop.enterAndStart(shop.newCustomers(2)).getFirst(), "WON");
        IntConsumer shift = by -> shop.backends()
                .sql()
                .sql(corruption)
                .param("by", by)
                .param("id", Long.valueOf(drop.id()))
                .update();

        shift.accept(1);
        List<String> found = TestDrop.auditOf(shop);
        shift.accept(-1);

        assertThat(found).anyMatch(detail -> detail.contains(report));
    }
}
