package dev.hotcart.catalog;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** What a search finds, and in which order. Each test has a category of its own. */
class FindingTest {
    private final TestShop shop = TestShop.shared();
    private final String shelf =
            shop.admin().post("/admin/categories", json("{'name':'Shelf'}")).id();

    @Test
    void aSkuFindsItsProductFirst() {
        add("Cup", "", "MUG-WHITE-" + shelf, 1, "");
        add("Mug white " + shelf, "", null, 1, "");

        assertThat(names("q=mug-white-" + shelf)).containsExactly("Cup", "Mug white " + shelf);
    }

    @Test
    void optionsFoldedLettersAndPartsOfNamesAreFound() {
        add("Scarf", "", null, 1, ",'options':{'colour':'Crimson'}");
        Stream.of("Szydełko", "Fußball", "Teapot", "Headphones").forEach(name -> add(name, "", null, 1, ""));

        assertThat(Stream.of("crimson+scarf", "szydelko", "FUSSBALL", "pot", "phones")
                        .map(query -> names("q=" + query).toString()))
                .containsExactly("[Scarf]", "[Szydełko]", "[Fußball]", "[Teapot]", "[Headphones]");
    }

    @Test
    void theExactNameComesFirstThenNamesThenMentionsAlsoPageByPage() {
        add("Blue jug", "", null, 1, "");
        add("Large blue jug", "", null, 1, "");
        add("Tray", "For the blue jug", null, 1, "");

        assertThat(names("q=blue+jug&limit=1")).containsExactly("Blue jug", "Large blue jug", "Tray");
        assertThat(names("q=blue+jug&sort=newest&limit=2")).containsExactly("Tray", "Large blue jug", "Blue jug");
    }

    @Test
    void markupIsNotFound() {
        add("Plain", "<p class=lede>Woollen</p>", null, 1, "");

        assertThat(names("q=lede")).isEmpty();
        assertThat(names("q=woollen")).containsExactly("Plain");
    }

    @Test
    void sortingGoesByWhatAProductCostsNow() {
        String sku = UUID.randomUUID().toString();
        add("Dear", "", sku, 300, "");
        add("Cheap", "", null, 100, "");
        add("Middle", "", null, 200, "");
        Instant start = shop.clock().instant().plusSeconds(60);
        new Item(sku, "", shop.admin())
                .scheduleSale(50, start, start.plusSeconds(600), "")
                .expect(201);
        assertThat(names("sort=-price&limit=2")).containsExactly("Dear", "Middle", "Cheap");

        shop.clock().advanceTo(start);

        await().untilAsserted(() -> assertThat(names("sort=price")).containsExactly("Dear", "Cheap", "Middle"));
        shop.visitor().get("/products?sort=size").expectInvalid("sort");
    }

    @Test
    void anotherInstanceFindsAProductAndSoDoesOneThatStartsLater() {
        add("Zither", "", null, 1, "");
        String search = "/products?q=zither&category=" + shelf;

        await().until(() -> shop.visitor().on(1).get(search).at("/items").size() == 1);
        shop.restartAround(() -> {});

        await().until(() -> shop.visitor().get(search).at("/items").size() == 1);
    }

    @Test
    void aDraftIsOnlyTheAdminsUntilItIsPublished() {
        String sku = UUID.randomUUID().toString();
        String body =
                "{'name':'Secret','handle':'secret-%s','draft':%s,'categoryId':'%s','variants':[{'sku':'%s','price':1}]}";
        String id = shop.admin()
                .post("/admin/products", json(body, shelf, true, shelf, sku))
                .expect(201)
                .id();

        shop.visitor().get("/products/" + id).expect(404);
        assertThat(Stream.of("", "q=secret", "handle=secret-" + shelf).map(this::names))
                .allMatch(List::isEmpty);
        assertThat(shop.bean(0, Catalog.class).offers(List.of(sku), Instant.now()))
                .isEmpty();
        assertThat(shop.admin()
                        .get("/admin/products?q=secret&category=" + shelf)
                        .texts("/items", "draft"))
                .containsExactly("true");
        shop.admin()
                .post("/admin/products", json(body, shelf, true, shelf, "x" + sku))
                .expectProblem(409, "handle-taken");

        shop.admin()
                .put("/admin/products/" + id, json(body, shelf, false, shelf, sku))
                .expect(200);

        assertThat(names("handle=secret-" + shelf)).containsExactly("Secret");
    }

    @Test
    void htmlIsCleanedAndAProductThatIsSentBackKeepsTheFormThatWasEdited() {
        Answer made = shop.admin()
                .post(
                        "/admin/products",
                        json(
                                "{'name':'Hat','descriptionHtml':'<p onclick=x()>Warm <b>felt</b><script>x()</script> <a href=javascript:x()>hat</a></p>','variants':[{'sku':'%s','price':1}]}",
                                UUID.randomUUID()))
                .expect(201);
        assertThat(made.text("/descriptionHtml")).isEqualTo("<p>Warm <b>felt</b> <a>hat</a></p>");
        assertThat(made.text("/description")).isEqualTo("Warm felt hat");
        String path = "/admin/products/" + made.id();

        assertThat(shop.admin().put(path, made.body()).text("/descriptionHtml"))
                .isEqualTo(made.text("/descriptionHtml"));
        Answer edited = shop.admin().put(path, made.body().replace("Warm felt hat", "Cool hat"));

        assertThat(edited.text("/description") + edited.text("/descriptionHtml"))
                .isEqualTo("Cool hat");
    }

    private void add(String name, String description, @Nullable String sku, long price, String more) {
        shop.admin()
                .post(
                        "/admin/products",
                        json(
                                "{'name':'%s','description':'%s','categoryId':'%s','variants':[{'sku':'%s','price':%d%s}]}",
                                name, description, shelf, sku == null ? UUID.randomUUID() : sku, price, more))
                .expect(201);
    }

    private List<String> names(String parameters) {
        List<String> names = new ArrayList<>();
        String cursor = "";
        do {
            Answer page = shop.visitor()
                    .get("/products?category=" + shelf + "&" + parameters
                            + (cursor.isEmpty() ? "" : "&cursor=" + cursor))
                    .expect(200);
            names.addAll(page.texts("/items", "name"));
            cursor = page.text("/nextCursor");
        } while (!cursor.isEmpty());
        return names;
    }
}
