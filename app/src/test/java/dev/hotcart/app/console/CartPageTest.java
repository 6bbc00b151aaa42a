package dev.hotcart.app.console;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class CartPageTest extends InBrowser {

    private final Client ada = shop.newCustomer();
    private final Item mug = shop.newItem(500, 20);

    @BeforeEach
    void openACartWithOneMug() {
        browser.openAs(ada, mug.path());
        browser.press("Add to cart");
        browser.sees("#cart-count", "1");
        browser.open("/cart");
        browser.sees(".total", "$5.00");
    }

    @Test
    void everyPressOfAnArrowCounts() {
        network.hold("PUT /cart/lines");

        browser.field(mug.sku()).sendKeys(Keys.UP.toString().repeat(6));
        network.heal();

        browser.sees("#cart-count", "7");
        assertThat(browser.run("return document.activeElement.value")).isEqualTo("7");
        assertThat(ada.get("/cart").number("/lines/0/quantity")).isEqualTo(7);
    }

    @Test
    void aQuantityThatIsNotSavedYetIsTheOneOrdered() {
        network.hold("PUT /cart/lines");
        browser.type(mug.sku(), "12");

        browser.press("Place order");
        network.heal();

        browser.sees(".receipt", "12 × $5.00");
    }

    @Test
    void whatIsNoQuantityIsNotOrdered() {
        browser.type(mug.sku(), "0");

        browser.press("Place order");

        browser.sees(".lines", "Enter a whole number from 1");
        browser.type(mug.sku(), "2");
        browser.press("Place order");
        browser.sees(".receipt", "2 × $5.00");
        assertThat(mug.stock().reserved()).isEqualTo(2);
    }

    @Test
    void aCartThatChangedElsewhereIsNotOrderedEvenAtTheSameTotal() {
        Item cup = shop.newItem(500, 1);
        put(mug, 0);
        put(cup, 1);

        browser.press("Place order");

        browser.sees("main", "Your cart has changed", cup.sku());
        assertThat(ada.get("/orders").at("/items")).isEmpty();
    }

    @Test
    void removingAsksFirstAndADoubleClickDoesNotAnswer() {
        Item cup = shop.newItem(500, 1);
        put(cup, 1);
        browser.driver().navigate().refresh();
        browser.sees(".total", "$10.00");

        DoubleTap.firstOn(browser, "Remove: " + mug.sku()).secondOn("Yes, remove");

        browser.seesNo("form[aria-busy]");
        assertThat(ada.get("/cart").at("/lines")).hasSize(2);
        browser.confirm("Yes, remove");
        assertThat(ada.get("/cart").texts("/lines", "sku")).containsExactly(cup.sku());
        browser.sees("ul:focus", cup.sku());
    }

    @Test
    void aRefusalStandsBesideItsLine() {
        Instant now = shop.clock().instant();
        mug.scheduleSale(500, now, now.plus(Duration.ofHours(1)), ",'limitPerCustomer':2")
                .expect(201);
        browser.type(mug.sku(), "3");
        browser.sees(".lines", "You may buy 2 more", "Limit reached");

        browser.press("Place order");

        browser.sees(".lines li", "Test item is limited to 2 per customer");
    }

    @Test
    void theAddressTheMethodAndTheCouponMakeTheTotal() {
        String code = "TEN" + mug.productId();
        shop.admin()
                .post("/admin/coupons", json("{'code':'%s','percentOff':10}", code))
                .expect(201);
        browser.press("Deliver to an address");
        browser.type("name", "Ada King");
        browser.type("street", "1 High Street");
        browser.type("city", "London");
        browser.type("country", "United Kingdom");
        browser.press("Express$9.00");
        browser.type("coupon", "WRONG" + Keys.ENTER);
        browser.sees(".coupon", "We know no coupon with this code");

        browser.type("coupon", code + Keys.ENTER);

        String breakdown = "Subtotal $5.00 Coupon %s −$0.50 Shipping, Express $9.00 Tax included $2.25 Total $13.50"
                .formatted(code);
        browser.sees(".checkout", breakdown);
        browser.press("Place order");
        browser.sees("main", "Ada King 1 High Street London United Kingdom", breakdown);
    }

    private void put(Item item, int quantity) {
        ada.put("/cart/lines", json("{'sku':'%s','quantity':%d}", item.sku(), quantity))
                .expect(200);
    }
}
