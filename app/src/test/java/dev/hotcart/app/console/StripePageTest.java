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

    @Test
    void aBuyerWhoComesBackDeclinedCanPayAgainAndAFailedRefundIsSentAgain() {
        Client ada = shop.newCustomer();
        stripe.webhooks().sendTo(() -> ada.urls().apply(1), _ -> List.of(Duration.ZERO));
        String order = ada.order(shop.newItem(1200, 1), 1).expect(201).id();
        String page = payNow(ada, order);

        // A decline leaves Stripe's page open, and tells the shop nothing.
        assertThat(payNow(ada, order)).isEqualTo(page);
        stripe.ledger().pay(page);
        stripe.ledger().startRefundsAs(() -> "failed");
        browser.openAs(shop.admin(), "/office/orders/" + order);
        browser.press("Refund everything");
        browser.confirm("Yes, refund everything");
        browser.sees("tbody", "Failed", "expired_or_canceled_card");
        stripe.ledger().startRefundsAs(() -> "succeeded");
        browser.press("Send again: order " + order);

        browser.sees("tbody", "Settled");
        assertThat(stripe.ledger().kept(order)).isZero();
    }

    private String payNow(Client buyer, String order) {
        browser.openAs(buyer, "/orders/" + order);
        browser.sees("#order-status", "Awaiting payment");
        browser.press("Pay now");
        browser.eventually(() -> assertThat(browser.driver().getCurrentUrl()).contains("checkout.stripe.example"));
        return browser.driver().getCurrentUrl();
    }
}
