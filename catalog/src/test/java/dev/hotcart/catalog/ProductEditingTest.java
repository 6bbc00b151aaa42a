package dev.hotcart.catalog;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.tally;
import static dev.hotcart.testkit.Json.json;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.common.Money;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProductEditingTest {

    private final TestShop shop = TestShop.shared();
    private final Client admin = shop.admin();
    private final String sku = UUID.randomUUID().toString();

    @Test
    void aProductReadsBackAsItWasWritten() {
        String category = admin.post("/admin/categories", json("{'name':'茶具 🍵'}"))
                .expect(201)
                .id();
        Answer created =
                admin.post("/admin/products", json("""
                {'name':'紫砂壶 🫖','description':'<b>100%%</b> \\\\ clay','categoryId':'%s','images':['https://example.com/a.png'],
                 'variants':[{'sku':'z 🫖 %s','price':9007199254740991,'options':{'容量':'200 ml'}},{'sku':'a%s','price':0}]}""", category, sku, sku)).expect(201);

        Answer read = shop.visitor().on(1).get("/products/" + created.id()).expect(200);

        assertThat(read.at("")).isEqualTo(created.at(""));
        assertThat(List.of(
                        read.text("/name"),
                        read.text("/description"),
                        read.text("/categoryId"),
                        read.text("/variants/0/options/容量")))
                .containsExactly("紫砂壶 🫖", "<b>100%</b> \\ clay", category, "200 ml");
        assertThat(read.texts("/variants", "sku")).containsExactly("z 🫖 " + sku, "a" + sku);
        assertThat(read.number("/variants/0/price")).isEqualTo(Money.MAX_AMOUNT);
    }

    @Test
    void aTaxCategoryAndAWeightStayUntilTheyAreReplaced() {
        String body = "{'name':'Atlas','taxCategory':'%s','variants':[{'sku':'%s','price':100,'weightGrams':%d}]}";
        String path = "/admin/products/"
                + admin.post("/admin/products", json(body, " books ", sku, 1200))
                        .expect(201)
                        .id();

        Answer kept = admin.put(path, draft(sku)).expect(200);

        assertThat(List.of(kept.text("/taxCategory"), kept.text("/variants/0/weightGrams")))
                .containsExactly("books", "1200");
        assertThat(offer()).extracting(Offer::taxCategory, Offer::weightGrams).containsExactly("books", 1200);
        admin.put(path, json(body, "", sku, 0)).expect(200);
        assertThat(offer()).extracting(Offer::taxCategory, Offer::weightGrams).containsExactly(null, 0);
        admin.put(path, json(body, "x".repeat(51), sku, -1)).expectInvalid("taxCategory", "variants[0].weightGrams");
    }

    @Test
    void skusDifferByCaseAndByInnerSpaces() {
        admin.post("/admin/products", draft("a" + sku, "A" + sku, "a " + sku)).expect(201);
        admin.post("/admin/products", draft("b" + sku, "b" + sku)).expectInvalid("variants");
    }

    @Test
    void aSkuBelongsToItsProductForGood() {
        String path = "/admin/products/"
                + admin.post("/admin/products", draft(sku)).expect(201).id();

        assertThat(admin.put(path, draft("new" + sku)).expect(200).texts("/variants", "sku"))
                .containsExactly("new" + sku);
        admin.post("/admin/products", draft(sku)).expectProblem(409, "sku-taken");
        admin.put("/admin/prices", json("{'sku':'%s','price':1}", sku)).expectProblem(422, "unknown-sku");
        assertThat(admin.put(path, draft(sku)).expect(200).texts("/variants", "sku"))
                .containsExactly(sku);
    }

    @Test
    void ofSimultaneousClaimsOnASkuOneWins() {
        assertThat(tally(atOnce(6, i -> admin.on(i).post("/admin/products", draft(sku)))))
                .isEqualTo(Map.of("201", 1, "409 sku-taken", 5));
    }

    @Test
    void ofSimultaneousEditsOfOneVersionOneWins() {
        Answer created = admin.post("/admin/products", draft(sku)).expect(201);

        List<Answer> edits = atOnce(
                6,
                i -> admin.on(i)
                        .with("If-Match", created.header("ETag"))
                        .put("/admin/products/" + created.id(), draft(sku)));

        assertThat(tally(edits)).isEqualTo(Map.of("200", 1, "412 version-changed", 5));
    }

    @Test
    void anArchivedProductIsGoneFromDetailsAndLists() {
        Item item = shop.newItem(100);
        shop.visitor().get(item.path()).expect(200);

        admin.delete("/admin" + item.path()).expect(204);

        admin.delete("/admin" + item.path()).expect(204);
        shop.visitor().get(item.path()).expectProblem(404, "not-found");
        assertThat(shop.visitor().get("/products").texts("/items", "id")).doesNotContain(item.productId());
        await().until(() ->
                shop.backends().topic("catalog").typesOf(item.productId()).size() == 2);
    }

    @Test
    void aBadProductNamesEachFieldAtFault() {
        admin.post(
                        "/admin/products",
                        json(
                                "{'name':' ','images':['javascript:x'],'variants':[{'sku':'a\\n','price':-1},{'sku':'%s'},null]}",
                                "x".repeat(65)))
                .expectInvalid(
                        "name",
                        "images[0]",
                        "variants[0].sku",
                        "variants[0].price",
                        "variants[1].sku",
                        "variants[1].price",
                        "variants[2]");
        admin.post("/admin/products", json("{'name':'a','colour':'red'}")).expectInvalid("colour");
        admin.post("/admin/products", json("{'name':'a','variants':[{'sku':'a','price':'5'}]}"))
                .expectInvalid("variants[0].price");
        admin.post("/admin/products", json("{'name':'\\ud800','variants':[{'sku':'a','price':1}]}"))
                .expectInvalid("name");
        admin.post("/admin/products", json("{'name':'a','variants':[{'sku':'a','price':9007199254740992}]}"))
                .expectInvalid("variants[0].price");
        admin.post("/admin/products", json("{'name':'a','categoryId':'5','variants':[{'sku':'%s','price':1}]}", sku))
                .expectProblem(422, "unknown-category");
    }

    @Test
    void aCategoryIsRenamedEverywhereAndDeletedOnlyWhenEmpty() {
        String parent = admin.post("/admin/categories", json("{'name':'Old'}"))
                .expect(201)
                .id();
        String child = admin.post("/admin/categories", json("{'name':'Child','parentId':'%s'}", parent))
                .expect(201)
                .id();
        shop.visitor().on(1).get("/categories").expect(200);

        admin.put("/admin/categories/" + parent, json("{'name':'%s'}", sku)).expect(200);

        assertThat(admin.get("/categories").texts("/items", "name")).contains(sku);
        await().atMost(Duration.ofSeconds(10))
                .until(() -> shop.visitor()
                        .on(1)
                        .get("/categories")
                        .texts("/items", "name")
                        .contains(sku));
        admin.delete("/admin/categories/" + parent).expectProblem(409, "category-in-use");
        admin.delete("/admin/categories/" + child).expect(204);
        admin.delete("/admin/categories/" + parent).expect(204);
    }

    private Offer offer() {
        return shop.bean(1, Catalog.class)
                .offers(List.of(sku), shop.clock().instant())
                .get(sku);
    }

    private static String draft(String... skus) {
        return json(
                "{'name':'Apron','variants':[%s]}",
                Stream.of(skus)
                        .map(one -> json("{'sku':'%s','price':100}", one))
                        .collect(joining(",")));
    }
}
