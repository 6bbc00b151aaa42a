package dev.hotcart.stripe;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.fakestripe.FakeStripe;
import dev.hotcart.fakestripe.Ledger;
import dev.hotcart.fakestripe.Mishap;
import dev.hotcart.fakestripe.Webhooks;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestClock;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** The shared shop, paid through a fake Stripe. Each test starts with Stripe behaving and its webhooks arriving. */
abstract class StripeShop {
    private static final TestClock STRIPES_CLOCK = new TestClock();

    static final FakeStripe stripe = new FakeStripe(STRIPES_CLOCK);

    final TestShop shop = TestShop.with(
            "hotcart.stripe.secret-key=" + FakeStripe.SECRET_KEY,
            "hotcart.stripe.webhook-secret=" + Webhooks.SECRET,
            "hotcart.stripe.api-base=" + stripe.url(),
            "hotcart.stripe.resend-after=1m",
            "hotcart.shop.url=https://shop.example.com");
    final Ledger ledger = stripe.ledger();
    final Client ada = shop.newCustomer();
    final Client admin = shop.admin();
    final Item mug = shop.newItem(1000, 100);

    @BeforeEach
    void behave() {
        advanceTo(shop.clock().instant());
        stripe.misbehave(_ -> Mishap.NONE);
        stripe.acceptOnly(FakeStripe.SECRET_KEY);
        ledger.startRefundsAs(() -> "succeeded");
        stripe.webhooks().sendTo(() -> ada.urls().apply(1), _ -> List.of(Duration.ZERO));
    }

    @AfterEach
    void theBooksBalance() {
        assertThat(admin.get("/admin/audit").at("/violations")).isEmpty();
        assertThat(ledger.ordersOpenedTwice()).isEmpty();
    }

    void dropWebhooks() {
        stripe.webhooks().sendTo(() -> "", _ -> List.of());
    }

    /** The next calls of this route, one mishap each. */
    void next(String route, Mishap... mishaps) {
        Queue<Mishap> left = new ConcurrentLinkedQueue<>(List.of(mishaps));
        stripe.misbehave(called -> called.equals(route) ? requireNonNullElse(left.poll(), Mishap.NONE) : Mishap.NONE);
    }

    void advanceTo(Instant time) {
        STRIPES_CLOCK.advanceTo(time);
        shop.clock().advanceTo(time);
    }

    Instant deadlineOf(String order) {
        return Instant.parse(asAdmin(order).text("/expiresAt"));
    }

    String newOrder() {
        return ada.order(mug, 3).expect(201).id();
    }

    Answer start(String order) {
        return ada.post("/orders/" + order + "/payment");
    }

    /** As a storefront does, it asks again after a 503. */
    String pageOf(String order) {
        return await().until(() -> start(order), answer -> answer.status() != 503)
                .expect(200)
                .text("/url");
    }

    String paidOrder() {
        String order = newOrder();
        ledger.pay(pageOf(order));
        awaitStatus(order, "PAID");
        return order;
    }

    /** Unlike the buyer's own look, the admin's does not make the shop ask Stripe. */
    Answer asAdmin(String order) {
        return admin.get("/admin/orders/" + order).expect(200);
    }

    void awaitStatus(String order, String status) {
        await().untilAsserted(() -> assertThat(asAdmin(order).text("/status")).isEqualTo(status));
    }

    Answer refundsOf(String order) {
        return admin.get("/admin/refunds?orderId=" + order).expect(200);
    }

    /** Newest first. */
    void awaitRefunds(String order, String... statuses) {
        await().untilAsserted(() ->
                assertThat(refundsOf(order).texts("/items", "status")).containsExactly(statuses));
    }
}
