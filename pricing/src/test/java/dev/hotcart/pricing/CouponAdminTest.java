package dev.hotcart.pricing;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CouponAdminTest {

    private final TestShop shop = PricingShop.get();
    private final Client admin = shop.admin();
    private final String code = "Été_" + UUID.randomUUID();

    @Test
    void aCouponReadsBackAndCanBeSentBack() {
        Item item = shop.newItem(100);
        Answer created = create(json(
                        "'percentOff':12.3456,'skus':['%s'],'minSubtotal':5,'startsAt':'2020-01-01T00:00:00.123Z','endsAt':'2040-01-01T01:00:00+01:00','maxUses':9,'maxUsesPerCustomer':2",
                        item.sku()))
                .expect(201);
        String expected = json("""
                {'id':'%s','code':'%s','percentOff':12.3456,'amountOff':null,'freeShipping':false,'skus':['%s'],\
                'minSubtotal':5,'startsAt':'2020-01-01T00:00:00.123Z','endsAt':'2040-01-01T00:00:00Z','maxUses':9,\
                'maxUsesPerCustomer':2,'uses':0,'version':""", created.id(), code, item.sku());

        assertThat(admin.on(1).get(pathOf(created)).body()).isEqualTo(expected + "1}");
        assertThat(admin.put(pathOf(created), created.body()).body()).isEqualTo(expected + "2}");
        assertThat(admin.get("/admin/coupons?code=%C3%A9t%C3%A9_" + code.substring(4))
                        .texts("/items", "id"))
                .containsExactly(created.id());
        assertThat(admin.get("/admin/coupons?code=%25").at("/items")).isEmpty();
        await().until(() ->
                shop.backends().topic("pricing").typesOf(created.id()).size() == 2);
    }

    @Test
    void aChangeAndAnEndShowAtOnce() {
        String path = pathOf(create("'percentOff':20").expect(201));
        assertThat(admin.get(path).body()).contains("\"percentOff\":20,");
        assertThat((Quote) price()).extracting(Quote::total, Quote::coupon).containsExactly(800L, code);

        admin.put(path, json("{'code':'%s','amountOff':50}", code)).expect(200);
        assertThat(((Quote) price()).total()).isEqualTo(950);

        admin.delete(path).expect(204);
        admin.delete(path).expect(204);
        assertThat(price()).isEqualTo(new Refusal.CouponNotApplicable(Refusal.Condition.ENDED, 0));
        assertThat(admin.get(path).number("/version")).isEqualTo(3);
        admin.delete("/admin/coupons/1").expectProblem(404, "not-found");
    }

    @Test
    void aCodeBelongsToOneCouponForGood() {
        List<Answer> answers = atOnce(
                6,
                i -> admin.on(i)
                        .post(
                                "/admin/coupons",
                                json(
                                        "{'code':'%s','freeShipping':true}",
                                        " ".repeat(i) + (i < 3 ? code : code.toUpperCase(Locale.ROOT)))));

        assertThat(answers)
                .filteredOn(answer -> answer.status() != 201)
                .hasSize(5)
                .allSatisfy(answer -> answer.expectProblem(409, "code-taken"));
        Answer winner = answers.stream()
                .filter(answer -> answer.status() == 201)
                .findAny()
                .orElseThrow();
        admin.put(pathOf(winner), json("{'code':'OTHER','freeShipping':true}")).expectInvalid("code");
    }

    @Test
    void aThousandSingleUseCodesAreMadeInOneCall() {
        String body = json("{'code':'%s','amountOff':100}", code);

        Answer made = admin.post("/admin/coupons/bulk?count=1000", body).expect(201);

        assertThat(Set.copyOf(made.texts("/items", "code")))
                .hasSize(1000)
                .allMatch(one -> one.matches(code + "-\\w{10}"));
        Answer last = admin.get("/admin/coupons/" + made.text("/items/999/id")).expect(200);
        assertThat(List.of(last.text("/code"), last.text("/maxUses"), last.text("/amountOff")))
                .containsExactly(made.text("/items/999/code"), "1", "100");
        admin.post("/admin/coupons/bulk?count=1001", body).expectInvalid("count");
        admin.post("/admin/coupons/bulk?count=1", json("{'code':'%s','amountOff':0}", code))
                .expectInvalid("amountOff");
        admin.post("/admin/coupons/bulk?count=1", json("{'code':'%s','amountOff':1}", "A".repeat(54)))
                .expectInvalid("code");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'percentOff':110                 | percentOff
            'percentOff':0                   | percentOff
            'percentOff':1.00001             | percentOff
            'percentOff':1e999               | percentOff
            'percentOff':'10'                | percentOff
            'freeShipping':false             | percentOff
            'percentOff':5,'amountOff':5     | percentOff amountOff
            'amountOff':1.5                  | amountOff
            'amountOff':0,'maxUses':0        | amountOff maxUses
            'amountOff':5,'skus':[]          | skus
            'amountOff':5,'minSubtotal':-1   | minSubtotal
            'amountOff':5,'startsAt':'2030-01-02T00:00:00Z','endsAt':'2030-01-01T00:00:00Z' | endsAt
            """)
    void nonsenseIsRefusedByItsField(String terms, String fields) {
        create(terms).expectInvalid(fields.split(" "));
    }

    @Test
    void aCodeMustBeTypableAndItsSkusKnown() {
        for (String bad : List.of(" ", "A\u200BB", "A".repeat(65))) {
            admin.post("/admin/coupons", json("{'code':'%s','amountOff':5}", bad))
                    .expectInvalid("code");
        }
        create("'amountOff':5,'skus':['NO-SUCH']").expectProblem(422, "unknown-sku");
    }

    private Answer create(String terms) {
        return admin.post("/admin/coupons", json("{'code':' %s ',%s}", code, terms));
    }

    private Priced price() {
        return PricingShop.price(
                new Basket(List.of(Baskets.line(1000, 1)), null, code.toLowerCase(Locale.ROOT), null, false));
    }

    private static String pathOf(Answer coupon) {
        return "/admin/coupons/" + coupon.id();
    }
}
