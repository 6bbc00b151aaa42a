package dev.hotcart.app.console;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Json;
import dev.hotcart.testkit.TestShop;
import java.util.UUID;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What a search engine or a chat app sees, which runs no script. */
class LinksTest {
    private final TestShop shop = TestShop.shared();
    private final String handle = "scarf-" + UUID.randomUUID();

    @Test
    void aProductsPageDescribesItAndUsersTextStaysText() {
        create("</script><b>Scarf & co", false);

        Document page = Jsoup.parse(
                shop.visitor().on(1).getRoot("/products/" + handle).expect(200).body());

        assertThat(page.title()).startsWith("</script><b>Scarf & co · ");
        assertThat(page.select("b")).isEmpty();
        assertThat(page.select("meta[property=og:description]").attr("content")).isEqualTo("Warm");
        assertThat(page.select("meta[property=og:image]").attr("content")).matches("http.*/demo/silk-scarf.svg");
        JsonNode data =
                Json.parse(page.expectFirst("script[type=application/ld+json]").data());
        assertThat(data.at("/name").asString()).isEqualTo("</script><b>Scarf & co");
        assertThat(data.at("/offers/0/price").asString()).isEqualTo("12.50");
        assertThat(shop.visitor().getRoot("/sitemap.xml").expect(200).body()).contains("/products/" + handle);
    }

    @Test
    void aDraftHasNoPage() {
        String id = create("Secret", true);

        assertThat(shop.visitor().getRoot("/products/" + handle).expect(404).body())
                .doesNotContain("Secret");
        shop.visitor().getRoot("/products/" + id).expect(404);
        assertThat(shop.visitor().getRoot("/sitemap.xml").body()).doesNotContain(handle);
    }

    @Test
    void pagesAndDropsHaveLinksAndPrivatePagesAreNotListed() {
        shop.admin()
                .put("/admin/pages/" + handle, json("{'title':'Care','html':'<p onclick=x>Wash cold</p>'}"))
                .expect(200);
        String drop = shop.visitor().get("/drops").text("/items/0/id");

        assertThat(shop.visitor().getRoot("/pages/" + handle).expect(200).body())
                .contains("<title>Care", "Wash cold");
        assertThat(shop.visitor().get("/pages/" + handle).text("/html")).isEqualTo("<p>Wash cold</p>");
        assertThat(shop.visitor().getRoot("/drops/" + drop).expect(200).body()).contains("og:title");
        shop.visitor().getRoot("/drops/1").expect(404);
        assertThat(shop.visitor()
                        .with("Accept", "text/html")
                        .getRoot("/collections/all")
                        .expect(404)
                        .body())
                .contains("main.js");
        assertThat(shop.visitor().getRoot("/orders/1").expect(200).body()).contains("noindex");
        assertThat(shop.visitor().getRoot("/robots.txt").body()).contains("Disallow: /office", "/sitemap.xml");
        shop.admin().delete("/admin/pages/" + handle).expect(204);
    }

    private String create(String name, boolean draft) {
        return shop.admin()
                .post(
                        "/admin/products",
                        json(
                                "{'name':'%s','handle':'%s','description':'Warm','draft':%b,'images':['/demo/silk-scarf.svg'],'variants':[{'sku':'%2$s','price':1250}]}",
                                name, handle, draft))
                .expect(201)
                .id();
    }
}
