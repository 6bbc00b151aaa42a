package dev.hotcart.drop;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.inTurns;
import static dev.hotcart.testkit.Crowd.tally;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchedulingTest {
    private static final String OPEN = "'mode':'open','limitPerCustomer':1";

    private final TestShop shop = TestShop.shared();
    private final Client admin = shop.admin();

    @Test
    void aProductNamesItsDropUntilTheEndAndItsEtagFollows() {
        TestDrop drop = TestDrop.of(shop, OPEN, 1);
        Answer before = shop.visitor().get(drop.size(0).path());
        admin.put("/admin" + drop.size(0).path(), before.body()).expect(200);
        Answer edited = shop.visitor().get(drop.size(0).path());
        drop.start();
        Answer during = shop.visitor().get(drop.size(0).path());
        drop.runOut();
        Answer after = shop.visitor().get(drop.size(0).path());

        assertThat(Stream.of(before, edited, during, after).map(product -> product.text("/variants/0/drop/id")))
                .containsExactly(drop.id(), drop.id(), drop.id(), "");
        assertThat(before.text("/variants/0/drop/mode")).isEqualTo("open");
        assertThat(Instant.parse(before.text("/variants/0/heldUntil"))).isEqualTo(drop.startsAt());
        assertThat(during.text("/variants/0/heldUntil")).isEmpty();
        assertThat(Stream.of(edited, during, after).map(product -> product.header("ETag")))
                .doesNotHaveDuplicates();
    }

    @Test
    void aSkuIsInOneDropAtATime() {
        Item item = shop.newItem(100);
        String body = TestDrop.body(List.of(item), shop.clock().instant().plusSeconds(60), OPEN);

        List<Answer> answers = atOnce(6, i -> admin.on(i).post("/admin/drops", body));

        assertThat(tally(answers)).isEqualTo(Map.of("201", 1, "409 sku-in-drop", 5));
        answers.stream()
                .filter(answer -> answer.status() == 201)
                .forEach(made -> admin.delete("/admin/drops/" + made.id()).expect(204));
        admin.post("/admin/drops", body).expect(201);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            mode             | 'mode':'raffle','limitPerCustomer':1
            limitPerCustomer | 'mode':'open','limitPerCustomer':0
            payWithinSeconds | 'mode':'open','limitPerCustomer':1,'payWithinSeconds':0
            payWithinSeconds | 'mode':'open','limitPerCustomer':1,'payWithinSeconds':901
            """)
    void aTermThatMakesNoSenseIsNamed(String field, String terms) {
        admin.post(
                        "/admin/drops",
                        TestDrop.body(List.of(shop.newItem(100)), shop.clock().instant(), terms))
                .expectInvalid(field);
    }

    @Test
    void dropsOfOneSkuCanFollowEachOther() {
        TestDrop first = TestDrop.of(shop, OPEN, 5);
        Instant later = first.startsAt().plus(Duration.ofHours(2));
        String second = admin.post("/admin/drops", TestDrop.body(first.sizes(), later, OPEN))
                .expect(201)
                .id();
        Client buyer = shop.newCustomer();

        buyer.order(first.start().size(0), 1).expect(201);
        first.runOut();
        buyer.order(first.size(0), 1).expectProblem(409, "sale-not-open");
        assertThat(shop.visitor().get(first.size(0).path()).text("/variants/0/drop/id"))
                .isEqualTo(second);
        shop.clock().advanceTo(later);
        buyer.order(first.size(0), 1).expect(201);
    }

    @Test
    void aDrawCannotStartInThePast() {
        TestDrop drop = TestDrop.draw(shop, 1);
        String begun = TestDrop.body(
                drop.sizes(), shop.clock().instant().minusSeconds(1), "'mode':'draw','limitPerCustomer':2");

        admin.post("/admin/drops", begun).expectInvalid("startsAt");
        admin.put("/admin" + drop.path(), begun).expectInvalid("startsAt");
    }

    @Test
    void parallelRequestsDoNotPassTheLimitOfDraws() {
        List<Item> items = inTurns(112, 8, _ -> shop.newItem(100));
        Instant start = shop.clock().instant().plus(Duration.ofDays(300));

        List<Answer> answers = inTurns(
                112,
                16,
                i -> admin.on(i)
                        .post(
                                "/admin/drops",
                                TestDrop.body(List.of(items.get(i)), start, "'mode':'draw','limitPerCustomer':1")));

        long coming = shop.backends()
                .sql()
                .sql("SELECT COUNT(*) FROM product_drop WHERE NOT finished")
                .query(Long.class)
                .single();
        answers.stream()
                .filter(answer -> answer.status() == 201)
                .forEach(made -> admin.delete("/admin/drops/" + made.id()).expect(204));
        assertThat(coming).isLessThanOrEqualTo(100);
        assertThat(tally(answers)).containsOnlyKeys("201", "409 too-many-draws");
        await().until(() -> shop.backends()
                        .sql()
                        .sql("SELECT COUNT(*) FROM product_drop WHERE NOT finished AND starts_at = ?")
                        .param(start)
                        .query(Long.class)
                        .single()
                == 0);
    }

    @Test
    void skusMustBeSoldAndDistinctAndTheEndAhead() {
        Item item = shop.newItem(100);
        Instant now = shop.clock().instant();

        admin.post("/admin/drops", TestDrop.body(List.of(item, item), now.minus(Duration.ofDays(1)), OPEN))
                .expectInvalid("skus", "endsAt");
        admin.post("/admin/drops", TestDrop.body(List.of(item, new Item("NONE", "", admin)), now, OPEN))
                .expectProblem(422, "unknown-sku");
        assertThat(shop.visitor().get(item.path()).body()).doesNotContain("drop");
    }

    @Test
    void aDropTakesAHundredSkusOfAHundredProductsAndNoMore() {
        List<Item> items = inTurns(101, 8, _ -> shop.newItem(100));
        Instant now = shop.clock().instant();

        admin.post("/admin/drops", TestDrop.body(items, now, OPEN)).expectInvalid("skus");
        String id = admin.post("/admin/drops", TestDrop.body(items.subList(0, 100), now, OPEN))
                .expect(201)
                .id();

        assertThat(shop.visitor().get("/drops").text("/items/0/id")).isEqualTo(id);
        assertThat(shop.visitor().get(items.get(99).path()).text("/variants/0/drop/id"))
                .isEqualTo(id);
    }

    @Test
    void anEditMovesTheDropOnItsProductsAndKeepsItsSeed() {
        TestDrop drop = TestDrop.draw(shop, 1, 1);
        Answer before = admin.get("/admin" + drop.path());
        admin.put("/admin" + drop.path(), before.body()).expect(200);

        Answer after = admin.put(
                "/admin" + drop.path(),
                TestDrop.body(
                        List.of(drop.size(1)), drop.startsAt().plusSeconds(5), "'mode':'draw','limitPerCustomer':3"));

        assertThat(after.expect(200).text("/seedHash")).isEqualTo(before.text("/seedHash"));
        assertThat(shop.visitor().get(drop.size(1).path()).number("/variants/0/drop/limitPerCustomer"))
                .isEqualTo(3);
        shop.newCustomer().order(drop.size(0), 1).expect(201);
    }

    @Test
    void whatPeopleEnteredUnderCannotChange() {
        TestDrop drop = TestDrop.draw(shop, 1, 1);
        drop.enter(shop.newCustomer(), 0, 1).expect(200);
        String path = "/admin" + drop.path();

        admin.put(path, TestDrop.body(List.of(drop.size(1)), drop.startsAt(), OPEN))
                .expectInvalid("skus", "mode", "limitPerCustomer");
        drop.start();
        admin.put(
                        path,
                        TestDrop.body(
                                drop.sizes(), drop.startsAt().plusSeconds(600), "'mode':'draw','limitPerCustomer':2"))
                .expectInvalid("startsAt");
        admin.delete(path).expect(204);
        admin.put(path, admin.get(path).body()).expectProblem(409, "drop-ended");
    }

    @Test
    void aDropOfAnArchivedProductCanStillBeEnded() {
        TestDrop drop = TestDrop.of(shop, OPEN, 1, 1);
        admin.delete("/admin" + drop.size(0).path()).expect(204);

        admin.delete("/admin" + drop.path()).expect(204);
        admin.delete("/admin" + drop.path()).expect(204);

        shop.newCustomer().order(drop.size(1), 1).expect(201);
        await().untilAsserted(() -> assertThat(shop.backends().topic("drop").typesOf(drop.id()))
                .containsExactly("drop.changed", "drop.changed"));
    }
}
