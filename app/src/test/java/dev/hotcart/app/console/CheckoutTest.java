package dev.hotcart.app.console;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** What a buyer has entered, through refusals, lost answers and second visits. */
class CheckoutTest extends InBrowser {
    private final Client ada = shop.newCustomer();
    private final Item mug = shop.newItem(1000, 20);

    @Test
    void anAddressIsAskedForWithItsRegionsAndRememberedNextTime() {
        browser.openAfresh(ada, mug.path());
        browser.sees(".total", "Before shipping and tax");
        browser.press("Buy now");
        assertThat(browser.run("return document.activeElement.name")).isEqualTo("name");
        typeAddress();
        browser.type("region", "Ontario");
        browser.press("Buy now");
        assertThat(ada.get("/orders/" + browser.idAt("/orders")).text("/shipTo/region"))
                .isEqualTo("ON");

        browser.openAfresh(ada, mug.path());

        browser.eventually(() ->
                assertThat(Stream.of("street", "region").map(browser::valueOf)).containsExactly("1 Main Street", "ON"));
    }

    @Test
    void aWrongCouponIsSentOnceSpoilsNoTotalAndStaysOnItsPage() {
        browser.openAfresh(ada, mug.path());
        typeAddress();
        browser.press("Express$9.00");
        network.count("POST /quotes", "WRONG");

        browser.type("coupon", "WRONG" + Keys.ENTER);
        browser.sees(".coupon", "We know no coupon");
        browser.type("region", "Quebec");
        browser.type("quantity", "2");

        browser.sees(".checkout", "Shipping, Express $9.00", "Total $29.00", "Standard");
        assertThat(network.counted()).isOne();
        browser.open(shop.newItem(700, 1).path());
        browser.sees(".total", "$16.00");
        assertThat(browser.valueOf("coupon")).isEmpty();
    }

    @Test
    void aCouponCountsWithoutApplyAndOneThatIsRefusedStopsTheOrder() {
        String code = "TEN" + mug.productId();
        shop.admin()
                .post("/admin/coupons", json("{'code':'%s','percentOff':10,'minSubtotal':1500}", code))
                .expect(201);
        browser.openAs(ada, mug.path());
        browser.type("coupon", code);

        browser.press("Buy now");
        browser.sees(".coupon", "needs a subtotal of $15.00");
        assertThat(mug.stock().reserved()).isZero();

        browser.openAs(ada, shop.newItem(2000, 1).path());
        browser.sees(".total", "$20.00");
        browser.type("coupon", code);
        browser.press("Buy now");
        browser.sees(".receipt", "Total $18.00");
    }

    @Test
    void withoutAQuoteTheMethodsStayAndTheSumIsNotCalledTheTotal() {
        browser.openAfresh(ada, mug.path());
        typeAddress();
        browser.press("Express$9.00");
        browser.sees(".total", "Total $19.00");
        network.overload("POST /quotes");

        browser.type("quantity", "2");

        browser.sees(".checkout", "Express", "Before shipping and tax $20.00");
        network.heal();
        browser.sees(".total", "Total $29.00");
    }

    @Test
    void buyingAgainAfterALostAnswersOrderWasPaidMakesAnother() {
        browser.openAs(ada, mug.path());
        network.swallowAnswers("POST /orders");
        browser.press("Buy now");
        await().until(() -> mug.stock().reserved() == 1);
        ada.pay(ada.get("/orders").text("/items/0/id")).expect(200);
        browser.driver().navigate().refresh();

        browser.press("Buy now");

        browser.sees("#order-status", "Awaiting payment");
        assertThat(mug.stock()).isEqualTo(new Item.Stock(18, 1, 1));
    }

    @Test
    void buyingAgainAfterSeeingALostAnswersOrderMakesAnother() {
        browser.openAs(ada, mug.path());
        network.swallowAnswers("POST /orders");
        browser.press("Buy now");
        await().until(() -> mug.stock().reserved() == 1);
        browser.driver().navigate().refresh();
        browser.open("/orders");
        browser.sees(".lines", "Awaiting payment");
        browser.eventually(() -> assertThat(browser.run("return sessionStorage['hotcart.intents']"))
                .isEqualTo("{}"));

        browser.open(mug.path());
        browser.press("Buy now");

        await().until(() -> mug.stock().reserved() == 2);
    }

    @Test
    void aRetryFromTheCartShowsTheOrder() {
        putInTheCart();
        network.loseAnswers("POST /cart/checkout");
        browser.press("Place order");
        browser.sees(".checkout", "Trying again never makes a second order");
        network.heal();

        browser.press("Place order");

        browser.sees("#order-status", "Awaiting payment");
        assertThat(mug.stock().reserved()).isEqualTo(1);
    }

    @Test
    void anOpenCartFollowsASaleThatBegins() {
        Instant start = shop.clock().instant().plusSeconds(600);
        mug.scheduleSale(400, start, start.plusSeconds(600), ",'holdBack':true").expect(201);
        putInTheCart();
        browser.sees(".lines", "Not on sale yet");

        shop.clock().advanceTo(start);

        browser.sees(".total", "$4.00");
        assertThat(browser.text(".lines")).doesNotContain("Not on sale yet");
    }

    @Test
    void anOpenListFollowsASaleThatBegins() {
        Instant start = shop.clock().instant().plusSeconds(4);
        mug.scheduleSale(400, start, start.plusSeconds(600), ",'holdBack':true").expect(201);

        browser.open("/?q=" + mug.sku());

        browser.sees("#product-" + mug.productId(), "$4.00");
    }

    @Test
    void aPriceThatHasJustFallenRefusesNoOrder() {
        browser.openAs(ada, mug.path());
        browser.sees(".total", "$10.00");
        mug.reprice(400).expect(200);

        browser.press("Buy now");

        browser.sees(".receipt", "Total $4.00");
    }

    @Test
    void aLateSecondTapDoesNotPay() {
        browser.openAs(ada, mug.path());
        browser.sees(".total", "$10.00");

        DoubleTap.firstOn(browser, "Buy now").secondOn("Pay now", 0.65);

        browser.seesNo("[aria-busy]");
        assertThat(ada.get("/orders").texts("/items", "status")).containsExactly("PENDING_PAYMENT");
    }

    @Test
    void aProductOpensOnAVariantThatIsInStock() {
        String id = shop.admin()
                .post(
                        "/admin/products",
                        json(
                                "{'name':'Tee','variants':[{'sku':'%1$s-S','price':5},{'sku':'%1$s-L','price':7}]}",
                                mug.sku()))
                .id();
        new Item(mug.sku() + "-L", id, shop.admin()).restock(1).expect(201);

        browser.open("/products/" + id);

        browser.sees(".buying", "$0.07", "1 in stock");
    }

    @Test
    void aSignUpWhoseLoginFailedSaysSoAndTheSecondTryLogsIn() {
        browser.open("/login");
        browser.press("Create an account");
        browser.type("name", "Ada");
        browser.type("email", mug.productId() + "@example.com");
        browser.type("password", TestShop.PASSWORD);
        network.overload("POST /sessions");
        browser.press("Sign up");
        browser.sees("main", "Your account is made");
        network.heal();

        browser.press("Sign up");

        browser.sees("#account", "Ada");
        browser.open("/office");
        browser.sees("main", "who has no access");
    }

    private void putInTheCart() {
        ada.put("/cart/lines", json("{'sku':'%s','quantity':1}", mug.sku())).expect(200);
        browser.openAs(ada, "/cart");
        browser.sees(".total", "$10.00");
    }

    private void typeAddress() {
        browser.type("name", "Ada King");
        browser.type("street", "1 Main Street");
        browser.type("city", "Ottawa");
        browser.type("country", "Canada");
    }
}
