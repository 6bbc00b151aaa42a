package dev.hotcart.app;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.TestShop;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What holds for every resource of the back office. */
class AdminEditsTest {
    private static final String EDITABLE = """
            coupons          | {'code':'%2$s','percentOff':10}
            shipping-methods | {'name':'Post','price':1,'countries':['AQ']}
            tax-rates        | {'name':'Tax','country':'AQ','taxCategory':'%2$s','percent':1,'included':true}
            products         | {'name':'Mug','variants':[{'sku':'%2$s','price':1}]}
            drops            | {'name':'Mug','skus':['%1$s'],'startsAt':'2100-01-01T00:00:00Z','endsAt':'2100-01-02T00:00:00Z','limitPerCustomer':1,'mode':'open'}
            staff            | {'email':'%2$s@example.com','name':'Grace','role':'SUPPORT'}
            """;

    private final TestShop shop = TestShop.shared();
    private final Client admin = shop.admin();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = EDITABLE + """
            categories       | {'name':'%2$s'}
            sales            | {'sku':'%1$s','price':1,'startsAt':'2100-01-01T00:00:00Z','endsAt':'2100-01-02T00:00:00Z'}
            stores           | {'name':'Depot','lat':-80,'lon':1}
            api-keys         | {'name':'ERP','role':'SUPPORT'}
            """)
    void aRepeatedCreateMakesOne(String resource, String template) {
        Client once = admin.withNewKey();
        String body = bodyOf(template);

        List<Answer> answers =
                atOnce(4, i -> once.on(i).post("/admin/" + resource, body).expect(201));

        assertThat(answers.stream().map(Answer::id).distinct()).hasSize(1);
        assertThat(answers)
                .filteredOn(answer -> answer.header("Idempotent-Replayed").isEmpty())
                .hasSize(1);
        once.post("/admin/categories", json("{'name':'Another'}")).expectProblem(422, "idempotency-key-reused");
    }

    @Test
    void repeatedBulkCodesAreTheSameCodes() {
        Client once = admin.withNewKey();
        Supplier<String> create = () -> once.post("/admin/coupons/bulk?count=1000", json("{'code':'B','percentOff':5}"))
                .expect(201)
                .body();

        assertThat(create.get()).isEqualTo(create.get());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = EDITABLE)
    void anEditOfWhatHasChangedSinceIsRefused(String resource, String template) {
        String path = "/admin/" + resource + "/"
                + admin.post("/admin/" + resource, bodyOf(template)).expect(201).id();
        Answer read = admin.get(path).expect(200);
        Client reader = admin.with("If-Match", read.header("ETag"));

        reader.put(path, read.body()).expect(200);

        reader.put(path, read.body()).expectProblem(412, "version-changed");
    }

    @Test
    void aCategoryHasItsOwnVersion() {
        String path = "/admin/categories/"
                + admin.post("/admin/categories", json("{'name':'A'}")).id();

        admin.with("If-Match", "1").put(path, json("{'name':'B'}")).expect(200);
        admin.with("If-Match", "1").put(path, json("{'name':'C'}")).expectProblem(412, "version-changed");
    }

    @Test
    void aCouponThatWasReadBeforeItEndedIsNotRevived() {
        Answer read = admin.post("/admin/coupons", bodyOf("{'code':'%2$s','percentOff':10}"))
                .expect(201);
        admin.delete("/admin/coupons/" + read.id()).expect(204);

        admin.put("/admin/coupons/" + read.id(), read.body()).expectProblem(412, "version-changed");
    }

    @Test
    void variantsMustDifferInTheirOptions() {
        admin.post(
                        "/admin/products",
                        bodyOf(
                                "{'name':'Tee','variants':[{'sku':'A%2$s','price':1,'options':{'Size':'M'}},{'sku':'B%2$s','price':1,'options':{'size':'m '}}]}"))
                .expectInvalid("variants");
    }

    @Test
    void aVariantHasItsOwnTax() {
        admin.post("/admin/tax-rates", json("{'name':'Tax','country':'IE','percent':20,'included':true}"))
                .expect(201);
        admin.post(
                        "/admin/tax-rates",
                        json("{'name':'Tax','country':'IE','taxCategory':'child','percent':5,'included':true}"))
                .expect(201);
        admin.post(
                        "/admin/products",
                        json(
                                "{'name':'Tee','variants':[{'sku':'IE-ADULT','price':100},{'sku':'IE-CHILD','price':100,'taxCategory':'child'},{'sku':'IE-FREE','price':100,'taxable':false}]}"))
                .expect(201);

        Answer quote = admin.post(
                "/quotes",
                json(
                        "{'lines':[{'sku':'IE-ADULT','quantity':1},{'sku':'IE-CHILD','quantity':1},{'sku':'IE-FREE','quantity':1}],'shipTo':{'name':'A','street':'B','city':'C','country':'IE'}}"));

        assertThat(quote.expect(200).texts("/lines", "tax")).containsExactly("17", "5", "0");
    }

    @Test
    void theWarehouseCanNameStaffButNoCustomer() {
        Client warehouse = shop.newApiKey("WAREHOUSE");
        String customer = "/admin/actors/" + shop.newCustomer().id();
        String former = admin.post(
                        "/admin/staff", bodyOf("{'email':'%2$s@example.com','name':'Grace','role':'SUPPORT'}"))
                .id();
        admin.delete("/admin/staff/" + former).expect(204);

        warehouse.get(customer).expectProblem(404, "not-found");
        shop.newApiKey("SUPPORT").get(customer).expect(200);
        assertThat(warehouse.get("/admin/actors/" + former).text("/name")).isEqualTo("Grace");
    }

    private String bodyOf(String template) {
        return json(template, shop.newItem(100).sku(), UUID.randomUUID());
    }
}
