package dev.hotcart.app.console;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.customer.Customers;
import dev.hotcart.customer.LinkRequested.Purpose;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BackOfficeTest extends InBrowser {

    private final String unique = "x" + UUID.randomUUID().toString().substring(0, 8);
    private final String email = unique + "@example.com";
    private final Client admin = shop.admin();

    @ParameterizedTest
    @CsvSource({
        "WAREHOUSE, Orders Shipments Returns Stock, Ship Deliver to",
        "SUPPORT, Orders Returns Refunds Customers Exports, Refund a part Refund everything Customer",
        "CATALOG, Products Categories Imports Exports Sales Coupons Drops, Your role has no such page"
    })
    void anInvitedMemberSeesWhatTheirRoleMayDo(String role, String sections, String onAPaidOrder) {
        Client ada = shop.newCustomer();
        String order =
                ada.pay(ada.order(shop.newItem(500, 1), 1).id()).expect(200).id();
        create("staff", "member of staff", "name", "Grace", "email", email, "role", role);
        long id = Long.parseLong(admin.get("/admin/staff").text("/items/0/id"));
        String token = shop.bean(0, Customers.class)
                .issueLink(id, Purpose.INVITATION)
                .orElseThrow()
                .token();
        shop.visitor()
                .post("/password-resets/confirm", json("{'token':'%s','password':'%s'}", token, TestShop.PASSWORD))
                .expect(204);

        browser.openAs(shop.logIn(email, TestShop.PASSWORD), "/office/orders/" + order);

        browser.sees(".desk", onAPaidOrder);
        assertThat(browser.text(".office nav")).isEqualTo(sections);
        assertThat(browser.text(".desk").contains("Ship ")).isEqualTo(role.equals("WAREHOUSE"));
    }

    @Test
    void aProductIsMadeEditedStockedAndArchived() {
        create("products", "product", "name", "Jug", "sku", unique, "regularPrice", "12,5");
        String path = "/admin/products/" + browser.idAt("/office/products");
        submit("New variant", "Create", "sku", unique + "-L", "regularPrice", "15", "options", "Size: Large");
        submit("Edit: " + unique, "Save", "weightGrams", "300");
        submit("Edit the product", "Save", "name", "Milk jug", "description", "It pours.");
        Answer product = admin.get(path);
        assertThat(product.texts("/variants", "regularPrice")).containsExactly("1250", "1500");
        assertThat(product.body()).contains("Milk jug", "It pours.", json("'Size':'Large'"), json("'weightGrams':300"));
        submit("Retire: " + unique + "-L", "Yes, retire");
        submit("Archive", "Yes, archive");
        browser.sees(".title", "Archived");

        browser.press("Stock");
        submit("Adjust stock", "Adjust", "sku", unique, "delta", "7", "reason", "Delivery");

        browser.sees(".desk", "Received 7 Available 7", "+7 Delivery");
    }

    @Test
    void renamingAProductKeepsItsRichDescriptionAndPictures() {
        String rich = json("'descriptionHtml':'<b>Oak</b>'");
        String images = json("'images':['/console/logo.svg']");
        String body = json("{'name':'Tray',%s,%s,'variants':[{'sku':'%s','price':5}]}", rich, images, unique);
        String path =
                "/products/" + admin.post("/admin/products", body).expect(201).id();
        browser.openAs(admin, "/office" + path);

        submit("Edit the product", "Save", "name", "Oak tray");

        assertThat(admin.get("/admin" + path).body()).contains("Oak tray", rich, images);
    }

    @Test
    void anEditDoesNotOverwriteSomeoneElses() {
        Item item = shop.newItem(500);
        browser.openAs(admin, "/office" + item.path());
        browser.press("Edit the product");
        item.reprice(900).expect(200);

        browser.press("Save");

        browser.sees("dialog", "Someone else has just changed this product");
        assertThat(admin.get("/admin" + item.path()).number("/variants/0/price"))
                .isEqualTo(900);
    }

    @Test
    void aSalesFaultsAreNamedAtTheirFields() {
        Item item = shop.newItem(500);
        Instant start = shop.clock().instant().plus(Duration.ofHours(1));
        browser.openAs(admin, "/office/sales");
        browser.press("New sale");
        fill("sku", unique, "price", "4.005");
        browser.type("startsAt", start);
        browser.type("endsAt", start.plus(Duration.ofHours(1)));

        browser.press("Create");
        browser.sees(".field:has(:focus)", "Sale price must be an amount such as 12.50.");
        fill("price", "4");
        browser.press("Create");
        browser.sees("dialog", "The shop does not sell the SKUs " + unique);
        fill("sku", item.sku());
        browser.confirm("Create");

        browser.sees("tbody tr", item.sku() + " $4.00", "Coming");
        submit("Call off: the sale of " + item.sku(), "Yes, call off");
        assertThat(admin.get("/admin" + item.path()).at("/variants/0").has("sale"))
                .isFalse();
    }

    @Test
    void shippingTaxCategoriesAndCouponsCanBeChangedAndRemoved() {
        create(
                "shipping",
                "shipping method",
                "name",
                unique,
                "price",
                "4.90",
                "countries",
                "Iceland",
                "bands",
                "2000: 8.90");
        submit("Edit: " + unique, "Save", "price", "5");
        browser.sees("tbody tr", unique + " $5.00 $8.90 over 2,000 g – IS");
        delete();

        create("tax", "tax rate", "name", unique, "percent", "24", "country", "IS");
        submit("Edit: " + unique, "Save", "percent", "11.5");
        browser.sees("tbody tr", unique + " Iceland All 11.5%, added");
        delete();

        create("categories", "category", "name", "Old " + unique);
        submit("Edit: Old " + unique, "Save", "name", unique);
        delete();

        create("coupons", "coupon", "code", unique, "amountOff", "2");
        submit("Edit", "Save", "maxUses", "5");
        browser.sees("tbody tr", "$2.00 off 0 of 5 Running");
        submit("End", "Yes, end");
        browser.sees("tbody tr", "Ended");
    }

    @Test
    void aKeysTokenIsShownAndWorksUntilItIsRevoked() {
        create("keys", "key", "name", unique, "role", "Warehouse");
        Client key = shop.visitor().as("", browser.text("main code"));
        key.get("/admin/orders").expect(200);

        submit("Revoke: " + unique, "Yes, revoke");

        key.get("/admin/orders").expect(401);
    }

    @Test
    void supportCancelsRefundsAndBlocks() {
        Client ada = shop.signUpUnverified(email, "Ada");
        Item item = shop.newItem(500, 2);
        String paid = ada.pay(ada.order(item, 1).id()).expect(200).id();
        browser.openAs(admin, "/office/orders/" + ada.order(item, 1).id());

        submit("Cancel order", "Yes, cancel order");
        browser.sees("#order-status", "Cancelled");
        browser.press("Orders");
        submit("Open by number", "Open", "id", paid);
        browser.press("Refund a part");
        fill("amount", "5.01");
        browser.press("Send the refund");
        browser.sees("dialog", "$5.00 is left.");
        browser.confirm("Go back");
        submit("Refund everything", "Yes, refund everything");
        browser.sees("#order-status", "Refunded");
        browser.press("Ada");
        submit("Block: Ada", "Yes, block");
        ada.get("/me").expect(401);
        browser.press("Unblock: Ada");
        browser.sees("tbody", "Not verified");
    }

    private void create(String section, String noun, String... namesAndTexts) {
        browser.openAs(admin, "/office/" + section);
        submit("New " + noun, "Create", namesAndTexts);
    }

    private void delete() {
        submit("Delete: " + unique, "Yes, delete");
        assertThat(browser.text("tbody")).doesNotContain(unique);
    }

    private void submit(String opener, String verb, String... namesAndTexts) {
        browser.press(opener);
        fill(namesAndTexts);
        browser.confirm(verb);
    }

    private void fill(String... namesAndTexts) {
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            browser.type(namesAndTexts[i], namesAndTexts[i + 1]);
        }
    }
}
