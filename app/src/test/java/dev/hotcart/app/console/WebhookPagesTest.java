package dev.hotcart.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Receiver;
import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class WebhookPagesTest extends InBrowser {

    @AutoClose
    private final Receiver warehouse = new Receiver();

    /** Other tests share the shop. */
    @AfterEach
    void deleteWebhooks() {
        shop.admin()
                .get("/admin/webhooks")
                .texts("/items", "id")
                .forEach(id -> shop.admin().delete("/admin/webhooks/" + id));
    }

    @Test
    void anAdminAddsAWebhookSeesItFailAndSendsAgain() throws IOException {
        Inspector inspector = new Inspector(browser);
        warehouse.answer(500);
        browser.openAs(shop.admin(), "/office/webhooks");
        browser.press("New webhook");
        browser.type("url", warehouse.url());
        browser.type("types", "inventory.stock-adjustd");
        browser.press("Create");
        browser.sees("dialog", "inventory.stock-adjustd', which is no type");
        browser.type("types", "inventory.stock-adjusted\nreturn.*");
        browser.confirm("Create");
        inspector.inspect("office-webhooks", "whsec_");

        shop.newItem(100, 1);
        String event = warehouse.await(1).getFirst().event().get("id").asString();
        browser.press(warehouse.url());
        inspector.inspect("office-deliveries", "Answered 500");
        warehouse.answer(204);
        browser.press("Send again: event " + event);

        browser.sees("tbody", "Delivered", "Answered 204");
        assertThat(inspector.findings()).isEmpty();
    }
}
