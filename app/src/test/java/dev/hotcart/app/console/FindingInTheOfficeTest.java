package dev.hotcart.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** What staff look for, and what they are told of it. */
class FindingInTheOfficeTest extends InBrowser {
    private final Client admin = shop.admin();
    private final String unique = "x" + UUID.randomUUID().toString().substring(0, 8);
    private final Item mug = shop.newItem(4000, 5);

    @Test
    void aCustomerIsFoundByAPartAndTheSameSearchFindsTheirNewOrder() {
        Client ada = shop.signUp(unique + "@example.com", "Ada Quill");
        browser.openAs(admin, "/office/customers");
        browser.type("q", unique.toUpperCase(Locale.ROOT) + Keys.ENTER);
        browser.seesNo("tbody tr + tr");
        browser.run("document.querySelector('tbody a').click()");
        browser.sees(".desk", "No order matches");

        ada.order(mug, 1).expect(201);
        browser.press("Find");

        browser.sees("tbody tr", "Ada Quill", "$40.00");
    }

    @Test
    void stockIsListedAndFoundInAnyCase() {
        browser.openAs(admin, "/office/stock");
        browser.sees("tbody tr", mug.sku());

        browser.type("q", mug.sku().toLowerCase(Locale.ROOT) + Keys.ENTER);

        browser.eventually(() -> assertThat(browser.text("tbody")).isEqualTo("Test item " + mug.sku() + " 5 0 0"));
    }

    @Test
    void aRefundShowsItsSumFirstAndThenWhatWhoAndWhetherItRestocked() {
        Client ada = shop.newCustomer();
        browser.openAs(
                admin, "/office/orders/" + ada.pay(ada.order(mug, 3).id()).id());
        browser.press("Refund a part");
        browser.type("units0", "2");
        browser.type("amount", "1.50");
        browser.press("Put the units back on sale");
        browser.sees("dialog", "This refunds $81.50.");

        browser.confirm("Send the refund");

        browser.sees("tbody tr", "Admin", "2 × " + mug.sku(), "Back in stock", "$81.50");
    }

    @Test
    void aSaleThatLowersNothingSaysSoAndFaultsNameFieldsByTheirLabels() {
        Instant now = shop.clock().instant();
        mug.scheduleSale(9900, now, now.plusSeconds(600), "").expect(201);
        browser.openAs(admin, "/office/sales");
        browser.sees("tbody tr", "No reduction", "$40.00");

        browser.press("New sale");
        browser.type("sku", mug.sku());
        browser.type("price", "1");
        browser.type("startsAt", now.plusSeconds(7200));
        browser.type("endsAt", now.plusSeconds(3600));
        browser.press("Create");

        browser.sees("dialog", "End must be after “Start”");
    }

    @Test
    void aWeightWithASeparatorIsThousandsOfGrams() {
        browser.openAs(admin, "/office/shipping");
        browser.press("New shipping method");
        Map.of("name", unique, "price", "1", "countries", "Greenland", "bands", "2.5: 3")
                .forEach(browser::type);
        browser.press("Create");
        browser.sees("dialog", "must give whole grams");

        browser.type("bands", "2.000: 3\n5,000: 4");
        browser.confirm("Create");

        browser.sees("tbody tr", "over 2,000 g", "over 5,000 g");
    }

    @Test
    void aProductStartsAsADraftAndComesBackFromTheArchive() {
        browser.openAs(admin, "/office/products");
        browser.press("New product");
        Map.of("name", "Jug", "sku", unique, "regularPrice", "1").forEach(browser::type);
        browser.press("A draft: hidden, and not for sale");
        browser.confirm("Create");
        browser.sees(".title", "Jug", "Draft");
        browser.press("Archive");
        browser.confirm("Yes, archive");

        browser.press("Bring back as a draft");

        browser.sees(".title", "Draft", "Edit the product");
    }

    @Test
    void manyCodesComeAsAFile() {
        browser.openAs(admin, "/office/coupons");
        browser.keepFiles();
        browser.press("Many codes");
        Map.of("code", unique, "count", "3", "percentOff", "5").forEach(browser::type);

        browser.confirm("Create");

        assertThat(browser.savedFile().lines()).hasSize(3).allMatch(code -> code.startsWith(unique));
    }

    @ParameterizedTest
    @ValueSource(strings = {"products", "orders"})
    void anExportComesAsAFile(String name) {
        shop.newCustomer().order(mug, 1).expect(201);
        browser.openAs(admin, "/office/exports");
        browser.keepFiles();

        browser.press("Download the " + name);

        assertThat(browser.savedFile()).contains(mug.sku());
    }
}
