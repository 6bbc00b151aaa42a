package dev.hotcart.app.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FlashSalePagesTest extends InBrowser {

    private static final Duration HOUR = Duration.ofHours(1);

    private final Client ada = shop.newCustomer();
    private final Item item = shop.newItem(500, 3);

    @Test
    void aHeldBackProductCountsDownByTheShopsClockAndOpensByItself() {
        shop.clock().advance(HOUR);
        Instant start = shop.clock().instant().plus(Duration.ofMinutes(30));
        item.scheduleSale(400, start, start.plus(HOUR), ",'holdBack':true").expect(201);
        browser.openAs(ada, item.path());
        browser.eventually(() -> assertThat(browser.text(".countdown")).matches("30:0[01]|29:\\d\\d"));
        assertThat(browser.text("main"))
                .contains("The sale price will be $4.00")
                .doesNotContain("Buy now");

        shop.clock().advanceTo(start);

        browser.sees(".total", "$4.00");
        browser.press("Buy now");
        browser.sees("#order-status", "Awaiting payment");
    }

    @Test
    void aComingSaleIsAnnouncedInLocalTime() {
        Instant start = shop.clock().instant().plus(HOUR);
        item.scheduleSale(400, start, start.plus(HOUR), "").expect(201);

        browser.open(item.path());

        browser.sees(".announcement", "A sale at $4.00 starts in", localTime(start));
    }

    @Test
    void theSecondOfTwoTapsPressesNothing() {
        Screen.PHONE.emulate(browser.driver(), "light");
        browser.openAs(ada, item.path());
        browser.sees(".total", "$5.00");

        DoubleTap.firstOn(browser, "Buy now").secondOn("Cancel order");

        browser.seesNo("dialog");
        assertThat(ada.get("/orders").texts("/items", "status")).containsExactly("PENDING_PAYMENT");
    }

    @Test
    void tooManyUnitsAreRefusedBesideTheQuantity() {
        buy("4");

        browser.sees(".note", "Only 3 left of Test item.");
        assertThat(browser.text(":focus")).isEqualTo("Buy now");
    }

    @Test
    void aLimitIsExplainedBesideTheQuantity() {
        Instant now = shop.clock().instant();
        item.scheduleSale(400, now, now.plus(HOUR), ",'limitPerCustomer':1").expect(201);

        buy("2");

        browser.sees(".note", "Test item is limited to 1 per customer");
    }

    @Test
    void aNewPriceIsShownBeforeItIsCharged() {
        browser.openAs(ada, item.path());
        browser.sees(".total", "$5.00");
        item.reprice(1900).expect(200);

        browser.press("Buy now");

        browser.sees(".note", "Test item now costs $19.00, not $5.00.");
        browser.sees(".total", "$19.00");
        assertThat(item.stock().reserved()).isZero();
        browser.press("Buy now");
        browser.sees(".receipt", "Total $19.00");
    }

    @Test
    void aProductThatIsHeldBackMeanwhileSaysWhenItOpens() {
        browser.openAs(ada, item.path());
        browser.sees(".total", "$5.00");
        Instant start = shop.clock().instant().plus(HOUR);
        item.scheduleSale(400, start, start.plus(HOUR), ",'holdBack':true").expect(201);

        browser.press("Buy now");

        browser.sees(".note", "Test item goes on sale", localTime(start));
    }

    @Test
    void theRarerRefusalsAreInAShoppersWordsToo() {
        browser.openAs(ada, item.path());
        Map.of(
                        "draw-only", "Test item goes only to the winners of its draw.",
                        "unknown-sku", "Test item is no longer sold.",
                        "total-too-large", "This is more than one order can hold.",
                        "already-ordered", "You will find it in your orders.")
                .forEach((code, words) -> {
                    network.refuse("POST /orders", "{code: '%s', skus: ['%s']}".formatted(code, item.sku()));
                    browser.press("Buy now");
                    browser.sees("main", words);
                });
    }

    @Test
    void anOrderNeedsNoQuote() {
        browser.openAs(ada, "/drops");
        network.fail("POST /quotes");
        browser.open(item.path());

        browser.press("Buy now");

        browser.sees(".receipt", "Total $5.00");
    }

    @Test
    void aLostAnswerIsAskedForAgain() {
        browser.openAs(ada, item.path());
        network.loseOneAnswer("POST /orders");

        browser.press("Buy now");

        browser.sees("#order-status", "Awaiting payment");
        assertThat(item.stock().reserved()).isEqualTo(1);
    }

    @Test
    void buyingAgainAfterALostAnswerAndAReloadFindsTheFirstOrder() {
        buyUnansweredAndReload();

        browser.press("Buy now");

        assertThat(browser.idAt("/orders")).isEqualTo(ada.get("/orders").text("/items/0/id"));
        assertThat(item.stock().reserved()).isEqualTo(1);
    }

    @Test
    void anotherQuantityAfterALostAnswerMakesNoSecondOrderUnasked() {
        buyUnansweredAndReload();
        browser.type("quantity", "2");

        browser.press("Buy now");

        browser.sees(".checkout", "Your earlier order went through");
        assertThat(item.stock().reserved()).isEqualTo(1);
    }

    private void buyUnansweredAndReload() {
        browser.openAs(ada, item.path());
        network.swallowAnswers("POST /orders");
        browser.press("Buy now");
        await().until(() -> item.stock().reserved() == 1);
        browser.driver().navigate().refresh();
    }

    private void buy(String quantity) {
        browser.openAs(ada, item.path());
        browser.type("quantity", quantity);
        browser.press("Buy now");
    }

    private static String localTime(Instant time) {
        return DateTimeFormatter.ofPattern("MMM d, yyyy, h:mm a", Locale.US).format(time.atZone(Browser.ZONE));
    }
}
