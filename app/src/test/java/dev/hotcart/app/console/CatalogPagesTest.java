package dev.hotcart.app.console;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Item;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.logging.LogType;

class CatalogPagesTest extends InBrowser {

    private final String unique = "w" + UUID.randomUUID().toString().substring(0, 8);

    @Test
    void theChosenVariantOutlivesSigningUp() {
        String id = create("""
                'name':'%1$s shirt','variants':[{'sku':'%1$s-S','price':500,'options':{'size':'Small'}},
                  {'sku':'%1$s-L','price':700,'options':{'size':'Large'}}]""".formatted(unique));
        new Item(unique + "-L", id, shop.admin()).restock(5).expect(201);
        browser.open("/");
        browser.type("q", unique + Keys.ENTER);
        browser.press(unique + " shirt");
        browser.press("Large");

        browser.press("Log in if you have one");
        browser.press("Create an account");
        browser.type("name", "Ada");
        browser.type("email", unique + "@example.com");
        browser.type("password", "correct horse battery" + Keys.ENTER);
        browser.press("Deliver to an address");
        browser.press("Buy now");

        browser.sees(".receipt", "Large", "Total $7.00");
    }

    @Test
    void backReturnsToThePlaceInTheList() {
        IntStream.range(0, 26)
                .forEach(i ->
                        create("'name':'%1$s %2$d','variants':[{'sku':'%1$s-%2$d','price':5}]".formatted(unique, i)));
        browser.open("/?q=" + unique);
        browser.press("Show more");
        browser.run("arguments[0].scrollIntoView()", browser.control(unique + " 0"));
        Object top = browser.run("return scrollY");
        browser.press(unique + " 0");
        browser.sees("h1", unique + " 0");

        browser.driver().navigate().back();

        browser.sees("a:focus", unique + " 0");
        assertThat(browser.run("return scrollY")).isEqualTo(top).isNotEqualTo(0L);
    }

    @Test
    void theListSaysWhatIsSoldOut() {
        Item gone = shop.newItem(500);
        Item there = shop.newItem(500, 1);

        browser.open("/");

        browser.sees("#product-" + gone.productId(), "Sold out");
        assertThat(browser.text("#product-" + there.productId())).doesNotContain("Sold out");
    }

    @Test
    void picturesAndARichDescriptionAreShownWithoutTheirScripts() {
        String html =
                "<ul><li><b>Oiled</b> oak</li></ul><img src=/console/logo.svg onload=alert(1)><script>alert(2)</script>";
        String id = create(
                "'name':'Tray','images':['/console/logo.svg'],'descriptionHtml':'%s','variants':[{'sku':'%s','price':5}]"
                        .formatted(html, unique));

        browser.open("/products/" + id);

        browser.sees(".description li b", "Oiled");
        browser.eventually(() -> assertThat(browser.run(
                        "return [...document.querySelectorAll('main img')].filter((img) => img.naturalWidth).length"))
                .isEqualTo(2L));
        browser.seesNo("main script, main [onload]");
        assertThat(shop.visitor().get("/products/" + id).text("/descriptionHtml"))
                .doesNotContain("alert");
    }

    @Test
    void thePageCleansADescriptionItselfToo() {
        String id = create("'name':'Tray','variants':[{'sku':'%s','price':5}]".formatted(unique));
        String product = shop.visitor().get("/products/" + id).body();
        String html =
                "<b onclick=alert(1)>Oak</b><script>alert(2)</script><iframe></iframe><a href=javascript:alert(3)>link</a>";
        browser.open("/drops");
        network.answer("GET /products/" + id, "{...%s, descriptionHtml: '%s'}".formatted(product, html));

        browser.open("/products/" + id);

        browser.sees(".description b", "Oak");
        browser.seesNo(".description :is(script, iframe, [onclick], [href])");
        // Chromium reports the handler as it parses it, before it takes it out.
        browser.driver().manage().logs().get(LogType.BROWSER);
    }

    @Test
    void usersTextStaysText() {
        String markup = "<img src=x onerror=alert(1)><b>bold</b>";
        String id = create(
                "'name':'%1$s','description':'%1$s','variants':[{'sku':'%2$s','price':5}]".formatted(markup, unique));

        browser.openAs(shop.signUp(unique + "@example.com", "<i>Ada</i>"), "/products/" + id);

        browser.sees("h1", markup);
        browser.sees(".description", markup);
        browser.sees("#account", "<i>Ada</i>");
    }

    private String create(String fields) {
        return shop.admin()
                .post("/admin/products", json("{%s}", fields))
                .expect(201)
                .id();
    }
}
