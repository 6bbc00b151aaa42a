package dev.hotcart.app.console;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.customer.Customers;
import dev.hotcart.customer.LinkRequested;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

class ShopPagesTest {

    @RegisterExtension
    static final Browser browser = new Browser();

    private final TestShop shop = TestShop.shared();

    @Test
    void aVisitorSearchesSignsUpOrdersPaysAndSeesTheOrderShip() {
        browser.open("/");
        browser.type("q", "head torch" + Keys.ENTER);
        browser.press("Head torch");
        browser.press("Log in to buy");
        signUp("Ada");
        browser.type("quantity", "2");
        browser.press("Add to cart");
        browser.sees("#cart-count", "2");
        browser.open("/#/cart");
        browser.sees(".total", "$64.00");
        browser.press("Place order");
        browser.press("Pay now");
        browser.sees("#order-status", "Paid");

        shop.admin().on(1).post("/admin/orders/" + shownOrderId() + "/ship").expect(200);

        browser.sees("#order-status", "Shipped");
    }

    @Test
    void anUnpaidOrderCountsDownAndCloses() {
        openAsCustomer(shop.newItem(500, 1), "Ada");
        browser.press("Buy now");
        browser.sees("#order-status", "Awaiting payment");
        String timeLeft = browser.text(".countdown");
        browser.eventually(() ->
                assertThat(browser.text(".countdown")).matches("\\d+:\\d\\d").isNotEqualTo(timeLeft));

        shop.clock().advance(Duration.ofMinutes(15));

        browser.sees("#order-status", "Closed");
    }

    @Test
    void anOrderWhoseAnswerIsLostIsRetriedUnderTheSameKey() {
        Item item = shop.newItem(500, 5);
        openAsCustomer(item, "Ada");
        browser.sees("main", "Buy now");
        browser.run("""
                const realFetch = fetch;
                window.fetch = async (url, request) => {
                  const response = await realFetch(url, request);
                  if (request.method !== "POST") return response;
                  window.fetch = realFetch;
                  throw new TypeError("The connection broke");
                };
                """);

        browser.press("Buy now");

        browser.sees("#order-status", "Awaiting payment");
        assertThat(item.stock()).isEqualTo(new Item.Stock(4, 1, 0));
    }

    @Test
    void aPriceThatChangedIsShownBeforeItIsCharged() {
        Item item = shop.newItem(500, 5);
        openAsCustomer(item, "Ada");
        browser.press("Add to cart");
        browser.sees("#cart-count", "1");
        browser.open("/#/cart");
        browser.sees(".total", "$5.00");
        item.reprice(750).expect(200);

        browser.press("Place order");

        browser.sees(".total", "$7.50");
        assertThat(item.stock().reserved()).isZero();
    }

    @Test
    void theCartSaysHowManyASaleStillAllows() {
        Item item = shop.newItem(500, 5);
        openAsCustomer(item, "Ada");
        browser.type("quantity", "3");
        browser.press("Add to cart");
        browser.sees("#cart-count", "3");
        Instant now = shop.clock().instant();
        item.scheduleSale(400, now, now.plus(Duration.ofHours(1)), ",'limitPerCustomer':2")
                .expect(201);

        browser.open("/#/cart");

        browser.sees(".lines", "You may buy 2 more");
        browser.sees(".lines", "Limit reached");
    }

    @Test
    void usersTextStaysText() {
        String markup = "<img src=x onerror=alert(1)><b>bold</b>";
        Item item = shop.newItem(500, 1);
        shop.admin()
                .put(
                        "/admin" + item.path(),
                        json("{'name':'%s','variants':[{'sku':'%s','price':500}]}", markup, item.sku()))
                .expect(200);

        openAsCustomer(item, "<i>Ada</i>");

        browser.sees("h1", markup);
        browser.sees("#account", "<i>Ada</i>");
    }

    private void openAsCustomer(Item item, String name) {
        browser.open("/#/login?next=" + item.path());
        signUp(name);
    }

    @Test
    void theLinksInMailsVerifyAnAddressAndSetAPassword() {
        String email = UUID.randomUUID() + "@example.com";
        long id = Long.parseLong(shop.signUp(email, "Ada").id());
        Function<LinkRequested.Purpose, String> token = purpose -> shop.bean(0, Customers.class)
                .issueLink(id, purpose)
                .orElseThrow()
                .token();

        browser.open("/#/verify-email?token=" + token.apply(LinkRequested.Purpose.VERIFICATION));
        browser.press("Verify");
        browser.sees("main", "Your address is verified");
        browser.open("/#/login");
        browser.press("I forgot my password");
        browser.sees("main", "Reset your password");
        browser.type("email", email);
        browser.press("Send the link");
        browser.sees("main", "on its way");
        browser.open("/#/set-password?token=" + token.apply(LinkRequested.Purpose.RESET));
        browser.type("password", "a new password");
        browser.press("Set the password");
        browser.sees("main", "Your password is set");

        shop.logIn(email, "a new password").get("/me").expect(200);
    }

    private void signUp(String name) {
        browser.press("Create an account");
        browser.type("name", name);
        browser.type("email", UUID.randomUUID() + "@example.com");
        browser.type("password", "correct horse battery" + Keys.ENTER);
    }

    private String shownOrderId() {
        return browser.address().replaceFirst(".*/", "");
    }
}
