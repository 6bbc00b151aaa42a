package dev.hotcart.app.console;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.UUID;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** The demo becomes another brand's shop, and a guest buys from it. */
class StorefrontTest extends InBrowser {
    private final Item scarf = shop.newItem(2400, 3);

    @AfterEach
    void restoreTheDemo() {
        shop.admin().delete("/admin/pages/terms");
        shop.admin().put("/admin/shop", "{}").expect(200);
        await().until(() ->
                shop.visitor().on(1).get("/shop").text("/termsVersion").isEmpty());
    }

    @Test
    void aGuestBuysFromAnotherBrandInChineseOnAPhone(@TempDir Path folder) throws IOException {
        Path photo = folder.resolve("photo.png");
        ImageIO.write(new BufferedImage(64, 48, BufferedImage.TYPE_INT_RGB), "png", photo.toFile());
        brandTheShop(photo);
        browser.run("sessionStorage.clear()");
        Screen.PHONE.emulate(browser.driver(), "light");

        browser.driver().get(shop.visitor().urls().apply(0) + scarf.path());
        browser.sees("header", "Linen & Co");
        assertThat(browser.text("header")).doesNotContain("Back office", "Control room");
        browser.eventually(() -> assertThat(browser.run("return document.querySelector('main img').naturalWidth"))
                .isEqualTo(64L));
        browser.driver()
                .findElement(By.cssSelector("footer option[value=zh-CN]"))
                .click();
        browser.press("加入购物车");
        browser.open("/cart");
        browser.type("email", "lan@example.com");
        browser.type("name", "林岚");
        browser.type("street", "南京路 1 号");
        browser.type("city", "上海");
        browser.eventually(() ->
                browser.driver().findElement(By.cssSelector("option[value=CN]")).click());
        browser.sees(".checkout", "中国", "合计", "US$");
        browser.press("我同意服务条款");
        browser.press("提交订单");
        browser.press("立即付款");

        browser.sees("#order-status", "已付款");
        assertThat(browser.run("return document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
        Answer order = shop.admin().get("/admin/orders/" + browser.idAt("/orders"));
        assertThat(order.text("/shipTo/name")).isEqualTo("林岚");
        assertThat(shop.admin()
                        .get("/admin/customers/" + order.text("/customerId"))
                        .text("/language"))
                .isEqualTo("zh-CN");
        browser.press("您同意的服务条款");
        browser.sees("main", "Pay within a day");
    }

    @Test
    void loggingInKeepsAVisitorsCart() {
        String email = UUID.randomUUID() + "@example.com";
        shop.signUp(email, "Ada");

        // As in a mail of an earlier release.
        browser.driver().get(shop.visitor().urls().apply(0) + "/#" + scarf.path());
        browser.press("Add to cart");
        browser.open("/cart");
        browser.press("Log in if you have one");
        browser.sees("main", "I forgot my password");
        browser.type("email", email);
        browser.type("password", TestShop.PASSWORD + Keys.ENTER);

        browser.sees("#account", "Ada");
        browser.sees("main", "Test item");
        assertThat(shop.logIn(email, TestShop.PASSWORD).get("/cart").texts("/lines", "sku"))
                .containsExactly(scarf.sku());
    }

    @Test
    void aLinkWithSomeoneElsesTokenGetsNoNewOrder() {
        String token = shop.visitor()
                .post("/guests", json("{'email':'victim@example.com'}"))
                .text("/token");
        Client sender = shop.visitor().as("", token);
        String bait = sender.order(scarf, 1).expect(201).id();
        browser.driver().get(shop.visitor().urls().apply(0) + "/orders/" + bait + "#token=" + token);
        browser.sees("#order-status", "Awaiting payment");

        browser.open(scarf.path());
        browser.press("Deliver to an address");
        browser.type("email", "victim@example.com");
        browser.press("Buy now");

        assertThat(browser.idAt("/orders")).isNotEqualTo(bait);
        assertThat(sender.get("/orders").texts("/items", "id")).containsExactly(bait);
    }

    private void brandTheShop(Path photo) {
        browser.openAs(shop.admin(), "/office/brand");
        browser.type("name", "Linen & Co");
        browser.type("accentColor", "#1f6f5c");
        browser.field("file").sendKeys(photo.toString());
        browser.press("Save");
        browser.sees("header", "Linen & Co");
        browser.open("/office/pages");
        browser.press("New page");
        browser.type("handle", "terms");
        browser.type("title", "Terms");
        browser.type("html", "Pay within a day.");
        browser.confirm("Create");
        browser.sees("footer", "Terms");
        browser.open("/office" + scarf.path());
        browser.press("Add photos");
        browser.field("files").sendKeys(photo.toString());
        browser.confirm("Upload");
    }
}
