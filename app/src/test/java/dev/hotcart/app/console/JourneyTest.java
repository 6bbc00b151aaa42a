package dev.hotcart.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.UUID;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From a file of products to a refunded line, all in the pages. */
class JourneyTest extends InBrowser {

    private final String sku =
            "LP" + UUID.randomUUID().toString().substring(0, 8).toUpperCase(Locale.ROOT);
    private final String email = sku + "@example.com";
    private final Client ada = shop.signUp(email, "Ada");

    @ParameterizedTest
    @CsvSource({"DESKTOP, false", "PHONE, false", "DESKTOP, true"})
    void aDrawIsImportedScheduledWonPaidShippedAndRefunded(Screen screen, boolean byKeyboard, @TempDir Path folder)
            throws IOException {
        screen.emulate(browser.driver(), "light");
        if (byKeyboard) {
            browser.putTheMouseAway();
        }
        Instant start = shop.clock().instant().plus(Duration.ofMinutes(5)).truncatedTo(ChronoUnit.MINUTES);

        importARecord(folder.resolve("products.csv"));
        createACoupon();
        scheduleADraw(start);
        enterWithTheCoupon();
        shop.clock().advanceTo(start);
        String order = winAndPay();
        shipAndRefundAUnit(order);

        browser.openAs(ada, "/orders/" + order);
        browser.sees("main", "Shipped", "1 refunded", "Refunded $18.00", "Carrier Royal Mail");
        assertThat(browser.control("AB123").getDomAttribute("href")).isEqualTo("https://tracking.example.com/AB123");
        assertThat(new Item(sku, "", shop.admin()).stock()).isEqualTo(new Item.Stock(2, 0, 1));
    }

    private void importARecord(Path file) throws IOException {
        Files.writeString(file, """
                Handle,Title,Body (HTML),Variant SKU,Variant Price,Variant Inventory Qty
                %1$s,Record %1$s,<p>Pressed on <b>red</b> vinyl</p>,%1$s,20.00,3
                %1$s-bad,Sleeve,,%1$s-BAD,twenty,1
                """.formatted(sku));
        browser.openAs(shop.admin(), "/office");
        browser.press("Imports");
        browser.type("file", file.toString());
        browser.press("Import the file");
        browser.sees(".desk", "Done", "Errors 1", "Variant Price");
    }

    private void createACoupon() {
        browser.press("Coupons");
        browser.press("New coupon");
        browser.type("code", sku);
        browser.type("percentOff", "10");
        browser.confirm("Create");
    }

    private void scheduleADraw(Instant start) {
        browser.press("Drops");
        browser.press("New drop");
        browser.type("name", "Draw " + sku);
        browser.type("mode", "Winners");
        browser.type("skus", sku);
        browser.type("startsAt", start);
        browser.type("endsAt", start.plus(Duration.ofMinutes(30)));
        browser.type("limitPerCustomer", "2");
        browser.confirm("Create");
        assertThat(Instant.parse(shop.visitor().get("/drops").text("/items/0/startsAt")))
                .isEqualTo(start);
    }

    private void enterWithTheCoupon() {
        browser.run("sessionStorage.clear()");
        browser.open("/drops");
        browser.driver().navigate().refresh();
        browser.press("Draw " + sku);
        browser.press("Record " + sku);
        browser.sees(".description b", "red");
        browser.press("Log in to enter");
        browser.type("email", email);
        browser.type("password", TestShop.PASSWORD);
        browser.press("Log in");
        browser.type("quantity", "2");

        browser.type("name", "Ada King");
        browser.type("street", "1 High Street");
        browser.type("city", "Paris");
        browser.type("country", "France");
        browser.type("coupon", sku);
        browser.press("Apply");
        browser.sees(".total", "$36.00");
        browser.press("Enter the draw");
        browser.sees("[aria-label='Your entry']", "You are in");
    }

    private String winAndPay() {
        browser.sees("[aria-label='Your entry']", "You won");
        browser.press("See your order");
        browser.sees(".receipt", "Coupon " + sku + " −$4.00", "Total $36.00");
        browser.press("Pay now");
        browser.sees("#order-status", "Paid");
        return browser.idAt("/orders");
    }

    private void shipAndRefundAUnit(String order) {
        browser.openAs(shop.admin(), "/office/orders");
        browser.type("email", email);
        browser.press("Find");
        browser.seesNo("tbody tr + tr");
        browser.press(order);
        browser.press("Ship");
        browser.type("carrier", "Royal Mail");
        browser.type("trackingNumber", "AB123");
        browser.type("trackingUrl", "https://tracking.example.com/AB123");
        browser.confirm("Mark as shipped");
        browser.press("Refund a part");
        browser.type("units0", "1");
        browser.press("Put the units back on sale");
        browser.confirm("Send the refund");
        browser.sees(".table", "$18.00", "Due");
    }
}
