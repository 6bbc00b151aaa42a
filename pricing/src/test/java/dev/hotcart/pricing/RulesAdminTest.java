package dev.hotcart.pricing;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.tally;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.TestShop;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

class RulesAdminTest {

    private static final String METHODS = "/admin/shipping-methods";
    private static final String RATES = "/admin/tax-rates";

    private final TestShop shop = PricingShop.get();
    private final Client admin = shop.admin();

    @AfterEach
    void deleteAllRules() {
        for (String path : List.of(METHODS, RATES)) {
            admin.get(path + "?limit=100")
                    .texts("/items", "id")
                    .forEach(id -> admin.delete(path + "/" + id).expect(204));
        }
    }

    @Test
    void aMethodIsInForceOnEveryInstanceFromItsCreationToItsDeletion() {
        assertThat(quoteTo("FR").shipping()).isZero();
        Answer created = admin.post(
                        METHODS,
                        json(
                                "{'name':'Colis 📦','price':400,'countries':['fr','France','deu'],'freeFrom':9000,'bands':[{'overGrams':900,'price':700},{'overGrams':100,'price':500}]}"))
                .expect(201);
        String path = METHODS + "/" + created.id();

        assertThat(created.at("/countries")).hasToString(json("['FR','DE']"));
        assertThat(admin.on(1).get(path).body()).isEqualTo(created.body());
        assertThat(admin.put(path, created.body()).body())
                .isEqualTo(created.body().replace(json("'version':1"), json("'version':2")));
        assertThat(quoteTo("FR").shipping()).isEqualTo(500);
        admin.put(path, json("{'name':'Post','price':300}")).expect(200);
        assertThat(quoteTo("BR").shipping()).isEqualTo(300);
        admin.delete(path).expect(204);
        assertThat(quoteTo("FR").shipping()).isZero();
        admin.put(path, created.body()).expectProblem(404, "not-found");
    }

    @Test
    void aRateIsInForceOnEveryInstanceFromItsCreationToItsDeletion() {
        Answer created = admin.post(RATES, json("{'name':'Tax','country':'Japan','percent':8.8755,'included':false}"))
                .expect(201);
        String path = RATES + "/" + created.id();

        assertThat(admin.on(1).get(path).body()).isEqualTo(created.body()).contains(json("'percent':8.8755,"));
        assertThat(quoteTo(null)).extracting(Quote::total, Quote::currency).containsExactly(1089L, "JPY");
        assertThat(quoteTo("FR").tax()).isZero();
        admin.put(path, json("{'name':'Tax','country':'JP','percent':10,'included':true}"))
                .expect(200);
        assertThat(quoteTo(null)).extracting(Quote::total, Quote::tax).containsExactly(1000L, 91L);
        admin.delete(path).expect(204);
        assertThat(quoteTo(null).tax()).isZero();
        admin.get(path).expectProblem(404, "not-found");
    }

    @Test
    void rulesThatHaveNotChangedAreNotReadAgain() {
        quoteTo("FR");
        long before = shop.backends().statementsLike("%`shipping_method`%");

        quoteTo("FR");

        assertThat(shop.backends().statementsLike("%`shipping_method`%"))
                .isPositive()
                .isEqualTo(before);
    }

    @Test
    void aRegionIsStoredAsItsCodeAndMustExist() {
        String rate = "{'name':'Tax','country':'CA','region':'%s','percent':5,'included':false}";

        assertThat(admin.post(RATES, json(rate, "Quebec")).expect(201).text("/region"))
                .isEqualTo("QC");
        admin.post(RATES, json(rate, "QC")).expectProblem(409, "tax-rate-exists");
        admin.post(RATES, json(rate, "Qeubec")).expectInvalid("region");
    }

    @Test
    void aShopWithPricesRefusesToStartInAnotherCurrency() {
        shop.newItem(1999);
        JdbcClient sql = shop.backends().sql();
        sql.sql("UPDATE shop_currency SET currency = 'USD'").update();
        try {
            assertThatThrownBy(() -> shop.restartAround(() -> {}))
                    .rootCause()
                    .hasMessageContaining("prices are in USD, and HOTCART_SHOP_CURRENCY is JPY");
        } finally {
            shop.restartAround(
                    () -> sql.sql("UPDATE shop_currency SET currency = 'JPY'").update());
        }
    }

    @Test
    void aScopeHasOneRate() {
        List<String> spellings = List.of(
                "'CA','region':'ON','taxCategory':'books'", "'canada','region':' ca-on','taxCategory':'Books '");

        List<Answer> answers = atOnce(
                6,
                i -> admin.on(i)
                        .post(
                                RATES,
                                json(
                                        "{'name':'Tax','country':%s,'percent':5,'included':false}",
                                        spellings.get(i / 3))));

        assertThat(tally(answers)).isEqualTo(Map.of("201", 1, "409 tax-rate-exists", 5));
        Answer other = admin.post(RATES, json("{'name':'Tax','country':'CA','percent':5,'included':false}"))
                .expect(201);
        admin.put(
                        RATES + "/" + other.id(),
                        json("{'name':'Tax','country':%s,'percent':5,'included':false}", spellings.getFirst()))
                .expectProblem(409, "tax-rate-exists");
    }

    @Test
    void methodsAreBoundedInNumberAndListedInPages() {
        String body = json("{'name':'Post','price':1}");
        List<String> ids = Stream.generate(
                        () -> admin.post(METHODS, body).expect(201).id())
                .limit(100)
                .toList();

        admin.post(METHODS, body).expectProblem(409, "too-many-shipping-methods");
        String cursor = admin.get(METHODS + "?limit=60").text("/nextCursor");
        assertThat(admin.get(METHODS + "?limit=60&cursor=" + cursor).texts("/items", "id"))
                .isEqualTo(ids.subList(0, 40).reversed());
    }

    @Test
    void nonsenseIsRefusedByItsField() {
        admin.post(RATES, json("{'name':' ','country':'Narnia','percent':100.5}"))
                .expectInvalid("name", "country", "percent", "included");
        admin.post(METHODS, json("{'name':'Post','price':-1,'countries':['DE','XX',null],'bands':[{'overGrams':-1}]}"))
                .expectInvalid("price", "countries[1]", "countries[2]", "bands[0].overGrams", "bands[0].price");
        admin.post(METHODS, json("{'name':'Post','price':1,'countries':[]}")).expectInvalid("countries");
        admin.post(
                        METHODS,
                        json("{'name':'Post','price':1,'bands':[{'overGrams':5,'price':1},{'overGrams':5,'price':2}]}"))
                .expectInvalid("bands");
    }

    private static Quote quoteTo(@Nullable String country) {
        return (Quote) PricingShop.price(new Basket(
                List.of(Baskets.line("MUG", 1000, 1, null, 500)),
                country == null ? null : new Basket.Destination(country, null),
                null,
                null,
                false));
    }
}
