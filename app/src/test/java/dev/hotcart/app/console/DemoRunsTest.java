package dev.hotcart.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The flash sale and the draw that the demo's control room plays. */
class DemoRunsTest extends InBrowser {

    private static final String SALE = "[aria-label='Flash sale']";
    private static final String DRAW = "[aria-label='Draw']";

    @BeforeEach
    void openTheControlRoom() {
        browser.open("/control");
        browser.press("Log in as the demo admin");
        browser.sees("#servers", "MySQL up", "Redis up", "Kafka up");
    }

    @Test
    void theFlashSaleSellsEveryUnitAndNoMore() {
        startSale();

        browser.sees(SALE, "Units 20 Orders 20 Refusals 30 Oversold 0", "Audit passed");
        browser.sees("[aria-label='Stock']", "Available 0 Reserved 0 Sold 20");
        browser.sees("[aria-label='Checkouts per second']", "Orders 0 Refusals 0");
        browser.sees("[aria-label='Best sellers']", "Limited edition sneakers " + watchedSku() + " 20");
        browser.eventually(() -> assertThat(browser.text("[aria-label='Most viewed']"))
                .containsPattern("Limited edition sneakers \\d+ 50"));
    }

    @Test
    void aReloadInMidSaleTakesTheProductOffSaleAndSaysSo() {
        network.swallowAnswers("POST /orders");
        startSale();
        network.awaitRequests(5);
        String sku = watchedSku();

        browser.driver().navigate().refresh();

        browser.sees(SALE, "Units 20", "Interrupted, and taken off sale");
        assertThat(shop.admin().get("/admin/products?q=" + sku).text("/items/0/archived"))
                .isEqualTo("true");
    }

    @Test
    void aSaleThatRunsOutOfTimeSaysSo() {
        network.hold("POST /orders");
        startSale();
        network.awaitRequests(5);

        shop.clock().advance(Duration.ofSeconds(65));
        network.heal();

        browser.sees(SALE, "Stopped at the limit of 60 s", "5 of 50 buyers got an answer");
    }

    @Test
    void theDrawPassesCancelledUnitsDownTheLine() {
        browser.press("Start a draw");
        browser.sees(DRAW, "Entries 60");

        shop.clock().advance(Duration.ofSeconds(20));

        browser.sees(DRAW, "Entries 60 Waiting 44 Winners 16 Paid 12 Lapsed 4");
        browser.press("End the draw");
        browser.confirm("Yes, end the draw");
        browser.sees(DRAW, "No draw is running");
    }

    private void startSale() {
        browser.type("units", "20");
        browser.type("buyers", "50");
        browser.press("Start the sale");
    }

    private String watchedSku() {
        return String.valueOf(browser.run("return document.querySelector(`[aria-label='SKU to watch']`).value"));
    }
}
