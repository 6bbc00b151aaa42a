package dev.hotcart.app.console;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Every page, with something on it. */
class AccessibilityTest extends InBrowser {

    private final Inspector inspector = new Inspector(browser);
    private final Client admin = shop.admin();
    private final Client ada = shop.signUp(UUID.randomUUID() + "@example.com", "Ada King");
    private final Instant soon = shop.clock().instant().plus(Duration.ofMinutes(10));
    private final Item item = shop.newItem(2400, 8);
    private final Item prize = shop.newItem(9900, 5);
    private final String drop = create(
            "drops",
            "{'name':'Spring draw','skus':['%s'],'mode':'draw','limitPerCustomer':1,'startsAt':'%s','endsAt':'%s'}",
            prize.sku(),
            soon,
            soon.plusSeconds(600));
    private final String order = ada.order(json(
                    "{'lines':[{'sku':'%s','quantity':2}],'shipTo':{'name':'Ada King','street':'1 High Street','city':'London','country':'GB'}}",
                    item.sku()))
            .expect(201)
            .id();

    @Test
    void theStorefront() throws IOException {
        item.scheduleSale(1900, soon, soon.plusSeconds(600), "").expect(201);
        ada.put("/cart/lines", json("{'sku':'%s','quantity':9}", item.sku())).expect(200);
        ada.put("/drops/" + drop + "/entry", json("{'sku':'%s','quantity':1}", prize.sku()))
                .expect(200);

        visit("/", "Kitchen");
        visit("/login", "I forgot");
        visit("/forgot-password", "Send the link");
        visit("/set-password", "Set the password");
        visit("/verify-email", "Verify your");
        browser.openAs(ada, "/nowhere");
        inspector.inspect("not-found", "no such page");
        visit("/account", "Profile");
        visit(item.path(), "Buy now");
        visit("/drops", "Spring draw");
        visit("/drops/" + drop, "You are in");
        browser.open(prize.path());
        inspector.inspect("draw", "Change my entry");
        browser.open("/cart");
        browser.press("Deliver to an address");
        browser.type("name", "Ada King");
        browser.type("street", "1 High Street");
        browser.type("city", "London");
        browser.type("country", "United Kingdom");
        browser.type("region", "England");
        browser.press("Place order");
        inspector.inspect("cart", "Only 6 left");
        visit("/orders", "Awaiting payment");
        visit("/orders/" + order, "Pay now");
        browser.press("Cancel order");
        inspector.inspect("question", "Go back");

        assertThat(inspector.findings()).isEmpty();
    }

    @Test
    void theBackOfficeAndTheControlRoom() throws IOException {
        ada.pay(order).expect(200);
        create("orders/" + order + "/refunds", "{'amount':300}");
        create("coupons", "{'code':'SPRING%s','percentOff':10,'maxUses':100}", drop);
        create("staff", "{'email':'grace%s@example.com','name':'Grace','role':'SUPPORT'}", drop);
        create("api-keys", "{'name':'ERP','role':'WAREHOUSE'}");
        String run = admin.with("Content-Type", "text/csv")
                .post("/admin/imports?dryRun=true", "Handle,Title,Variant SKU,Variant Price\njug,Jug,JUG,twelve\n")
                .expect(202)
                .id();

        browser.openAs(admin, "/office");
        for (String section :
                "orders shipments returns refunds customers products categories imports exports reports sales coupons drops brand pages shipping tax staff keys"
                        .split(" ", -1)) {
            browser.open("/office/" + section);
            browser.eventually(() -> assertThat(browser.text("h1")).containsIgnoringCase(section));
            inspector.inspect("office-" + section, "Back office");
        }
        visit("/office/stock", "Reserved");
        visit("/office/stock?sku=" + item.sku(), "Received");
        visit("/office/orders/" + order, "Due");
        visit("/office" + item.path(), "Edit the product");
        visit("/office/imports/" + run, "Variant Price");
        visit("/office/drops/" + drop, "Winners");
        browser.press("Drops");
        browser.press("New drop");
        inspector.inspect("form", "Go back");
        visit("/control", "MySQL up");

        assertThat(inspector.findings()).isEmpty();
    }

    private void visit(String page, String text) throws IOException {
        browser.open(page);
        inspector.inspect(
                "page" + page.replaceAll("\\?.*", "").replaceAll("\\d+", "id").replace('/', '-'), text);
    }

    private String create(String path, String body, Object... values) {
        return admin.withNewKey()
                .post("/admin/" + path, json(body, values))
                .expect(201)
                .id();
    }
}
