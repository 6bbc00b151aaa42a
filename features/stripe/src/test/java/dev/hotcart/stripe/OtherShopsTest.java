package dev.hotcart.stripe;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.fakestripe.FakeStripe;
import dev.hotcart.fakestripe.Ledger;
import dev.hotcart.fakestripe.Refund;
import dev.hotcart.fakestripe.Webhooks;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.OwnShop;
import dev.hotcart.testkit.TestShop;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A shop in Kuwait that offers bank debits. */
@OwnShop
class OtherShopsTest {
    private static final FakeStripe stripe = new FakeStripe(Clock.systemUTC());

    private final TestShop shop = TestShop.with(
            "hotcart.stripe.secret-key=" + FakeStripe.SECRET_KEY,
            "hotcart.stripe.webhook-secret=" + Webhooks.SECRET,
            "hotcart.stripe.api-base=" + stripe.url(),
            "hotcart.stripe.slow-methods=true",
            "hotcart.shop.currency=KWD");
    private final Ledger ledger = stripe.ledger();
    private final Client ada = shop.newCustomer();
    private final Item mug = shop.newItem(1234, 10);

    @BeforeEach
    void sendWebhooks() {
        stripe.webhooks().sendTo(() -> ada.urls().apply(1), _ -> List.of(Duration.ZERO));
    }

    @AfterAll
    static void stop() {
        TestShop.stop();
        stripe.close();
    }

    @Test
    void aTotalWithThreeDecimalsIsPaidAndRefundedToTheLastFils() {
        String order = paidOrder();

        List.of(501, 729, 4).forEach(amount -> refund(order, amount));

        await().until(() -> shop.admin()
                .get("/admin/refunds?status=DUE&orderId=" + order)
                .at("/items")
                .isEmpty());
        assertThat(ledger.refundsOf(order)).extracting(Refund::amount).containsExactly(510L, 720L);
        assertThat(shop.admin().get("/admin/audit").at("/violations")).isEmpty();
    }

    @Test
    void whatWasRoundedOffGoesBackWithTheRest() {
        String refunded = paidOrder();
        String disputed = paidOrder();

        ledger.refundInDashboard(refunded, 1230);
        ledger.dispute(disputed, "lost");

        await().until(() -> Stream.of(refunded, disputed).map(ada::statusOf).allMatch("REFUNDED"::equals));
    }

    @Test
    void aBankDebitPaysOnlyOnceItHasCleared() {
        String order = ada.order(mug, 1).id();
        assertThat(ledger.complete(pageOf(order), false)).isTrue();
        await().until(stripe.webhooks()::isQuiet);
        assertThat(ada.statusOf(order)).isEqualTo("PENDING_PAYMENT");

        ledger.clearDebit(ledger.sessionsOf(order).getFirst());

        await().until(() -> ada.statusOf(order).equals("PAID"));
    }

    @Test
    void aCopyOfTheDatabaseLeavesTheOriginalsPaymentsAloneUnlessItHasOnlyMoved() {
        String paid = paidOrder();
        String unpaid = ada.order(mug, 1).id();
        pageOf(unpaid);
        shop.restartAround(() -> shop.backends()
                .sql()
                .sql("UPDATE stripe_shop SET home = 'https://live.example.com#hotcart'")
                .update());

        refund(paid, 500);
        ada.cancel(unpaid).expect(200);
        String own = paidOrder();
        refund(own, 500);

        await().until(() -> !ledger.refundsOf(own).isEmpty());
        assertThat(ledger.refundsOf(paid)).isEmpty();
        assertThat(ledger.sessionsOf(unpaid).getFirst().isOpen()).isTrue();

        shop.restartAround(() ->
                shop.backends().sql().sql("UPDATE stripe_shop SET home = NULL").update());
        await().until(() -> !ledger.refundsOf(paid).isEmpty());
    }

    private String paidOrder() {
        String order = ada.order(mug, 1).expect(201).id();
        ledger.pay(pageOf(order));
        await().until(() -> ada.statusOf(order).equals("PAID"));
        return order;
    }

    private String pageOf(String order) {
        return await().until(() -> ada.post("/orders/" + order + "/payment"), answer -> answer.status() != 503)
                .expect(200)
                .text("/url");
    }

    private void refund(String order, int amount) {
        shop.admin()
                .withNewKey()
                .post("/admin/orders/" + order + "/refunds", json("{'amount':%d}", amount))
                .expect(201);
    }
}
