package dev.hotcart.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.fakestripe.FakeStripe;
import dev.hotcart.fakestripe.Mishap;
import dev.hotcart.fakestripe.Webhooks;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.OwnShop;
import dev.hotcart.testkit.TestShop;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

@OwnShop
class StripePageTest extends InBrowser {

    private static final FakeStripe stripe = new FakeStripe(Clock.systemUTC());

    StripePageTest() {
        super(
                "hotcart.stripe.secret-key=" + FakeStripe.SECRET_KEY,
                "hotcart.stripe.webhook-secret=" + Webhooks.SECRET,
                "hotcart.stripe.api-base=" + stripe.url());
    }

    @AfterAll
    static void stop() {
        TestShop.stop();
        stripe.close();
    }

    @Test
    void payNowLeadsToStripeOnceItHasRoomAndTheOrderIsPaidOnReturn() {
        Client ada = shop.newCustomer();
        stripe.webhooks().sendTo(() -> ada.urls().apply(1), _ -> List.of(Duration.ZERO));
        String order = ada.order(shop.newItem(1200, 1), 1).expect(201).id();
        stripe.misbehave(_ -> Mishap.RATE_LIMITED);
        browser.openAs(ada, "/orders/" + order);

        browser.press("Pay now");

        browser.sees("main", "we keep trying");
        stripe.misbehave(_ -> Mishap.NONE);
        browser.eventually(() -> assertThat(browser.driver().getCurrentUrl()).contains("checkout.stripe.example"));
        String page = browser.driver().getCurrentUrl();
        assertThat(stripe.ledger().pay(page)).isTrue();
        browser.open("/orders/" + order);
        browser.sees("#order-status", "Paid");
    }
}
