package dev.hotcart.stripe;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.inTurns;
import static dev.hotcart.testkit.Json.json;
import static java.util.function.Predicate.not;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.fakestripe.FakeStripe;
import dev.hotcart.fakestripe.Mishap;
import dev.hotcart.fakestripe.Session;
import dev.hotcart.fakestripe.Webhooks;
import dev.hotcart.testkit.Answer;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PayingTest extends StripeShop {
    private static final String CREATE = "POST /v1/checkout/sessions";

    @Test
    void aDoubleClickOnTwoInstancesMakesOneSessionForExactlyTheTotal() {
        String order = newOrder();

        List<Answer> clicks =
                atOnce(4, i -> ada.on(i).post("/orders/" + order + "/payment").expect(200));

        Session session = ledger.sessionsOf(order).getFirst();
        assertThat(ledger.sessionsOf(order)).hasSize(1);
        assertThat(clicks)
                .extracting(click -> click.text("/provider") + " " + click.text("/url"))
                .containsOnly("stripe " + session.url());
        assertThat(session.amount() + " " + session.currency()).isEqualTo("3000 usd");
        shop.newCustomer().post("/orders/" + order + "/payment").expect(404);
    }

    @ParameterizedTest
    @EnumSource(names = {"ERROR_BEFORE_ACTING", "ERROR_AFTER_ACTING", "ANSWER_LOST", "RATE_LIMITED"})
    void aRetryAfterAMishapEndsWithOneSession(Mishap mishap) {
        String order = newOrder();
        next(CREATE, mishap, mishap);

        assertThat(pageOf(order)).isEqualTo(ledger.sessionsOf(order).getFirst().url());

        assertThat(ledger.sessionsOf(order)).hasSize(1);
    }

    @Test
    void aRepeatedEventPaysOnce() {
        String order = paidOrder();

        deliver(eventOf(order)).expect(200);

        assertThat(admin.get("/admin/payments?orderId=" + order).texts("/items", "paymentId"))
                .containsExactly(ledger.sessionsOf(order).getFirst().paymentIntent());
        start(order).expectProblem(409, "wrong-status");
    }

    @Test
    void anEventThatIsUnsignedOldOrForAnotherShopPaysNothing() {
        dropWebhooks();
        String order = newOrder();
        ledger.pay(pageOf(order));
        String event = eventOf(order);

        for (String signature : List.of(
                "",
                "t",
                "t=x,v1=",
                Webhooks.sign(event + " ", shop.clock().instant()),
                Webhooks.sign(event, shop.clock().instant().minusSeconds(301)))) {
            shop.visitor()
                    .with("Stripe-Signature", signature)
                    .post("/webhooks/stripe", event)
                    .expectProblem(401, "invalid-signature");
        }
        deliver(event.replaceAll("\"hotcart_shop\":\"\\w+\"", "\"hotcart_shop\":\"another\""))
                .expect(200);

        assertThat(admin.get("/admin/payments?orderId=" + order).at("/items")).isEmpty();
    }

    @Test
    void withNoWebhookABuyerWhoReturnsKeepsTheOrder() {
        dropWebhooks();
        String order = newOrder();
        ledger.pay(pageOf(order));

        ada.on(1).get("/orders/" + order).expect(200);

        awaitStatus(order, "PAID");
    }

    @Test
    void withNoWebhookABuyerWhoNeverReturnsKeepsItToo() {
        dropWebhooks();
        String order = newOrder();
        ledger.pay(pageOf(order));

        advanceTo(deadlineOf(order).minusSeconds(59));

        awaitStatus(order, "PAID");
    }

    @Test
    void cancellingAndClosingExpireTheSession() {
        String cancelled = newOrder();
        String closed = newOrder();
        List<String> pages = List.of(pageOf(cancelled), pageOf(closed));

        ada.cancel(cancelled).expect(200);
        await().until(() -> !ledger.sessionsOf(cancelled).getFirst().isOpen());
        advanceTo(deadlineOf(closed));
        await().until(() -> !ledger.sessionsOf(closed).getFirst().isOpen());

        assertThat(pages).noneMatch(ledger::pay);
    }

    @Test
    void aSessionWhoseAnswerNeverCameIsExpiredToo() {
        String order = newOrder();
        next(CREATE, Mishap.ERROR_AFTER_ACTING);
        assertThat(start(order).expectProblem(503, "provider-unavailable").header("Retry-After"))
                .isNotEmpty();

        advanceTo(deadlineOf(order));

        await().until(() -> !ledger.sessionsOf(order).getFirst().isOpen());
    }

    @Test
    void ordersCloseWhileStripeIsDownAndMoneyThatCameTooLateGoesBack() {
        dropWebhooks();
        String order = newOrder();
        String page = pageOf(order);
        stripe.misbehave(_ -> Mishap.ERROR_BEFORE_ACTING);

        advanceTo(deadlineOf(order));
        awaitStatus(order, "CLOSED");
        assertThat(ledger.pay(page)).isTrue();
        stripe.misbehave(_ -> Mishap.NONE);

        awaitRefunds(order, "SETTLED");
        assertThat(ledger.kept(order)).isZero();
        assertThat(mug.stock().available()).isEqualTo(100);
    }

    @Test
    void noMethodThatTakesDaysIsOffered() {
        assertThat(ledger.complete(pageOf(newOrder()), false)).isFalse();
    }

    @Test
    void aParameterThatStripeRefusesIsTheShopsFault() {
        String order = newOrder();
        next(CREATE, Mishap.BAD_PARAMETER);

        assertThat(start(order).expectProblem(503, "provider-unavailable").text("/detail"))
                .contains("a fault of its own")
                .doesNotContain("parameter");
        assertThat(ada.getRoot("/actuator/health").text("/status")).isEqualTo("DEGRADED");

        pageOf(order);
        shop.awaitHealth("UP");
    }

    @Test
    void anOrderDoesNotLapseWhileItsBuyerWaitsForThePage() {
        String order = newOrder();
        Instant deadline = deadlineOf(order);
        String untouched = newOrder();
        advanceTo(deadline.minusSeconds(20));
        stripe.misbehave(_ -> Mishap.RATE_LIMITED);
        start(order).expect(503);

        advanceTo(deadline.plusSeconds(20));
        awaitStatus(untouched, "CLOSED");
        stripe.misbehave(_ -> Mishap.NONE);
        ledger.pay(pageOf(order));

        awaitStatus(order, "PAID");
    }

    @Test
    void aRetryAfterTheDeadlineWasPostponedGetsTheSessionWhoseAnswerWasLost() {
        String order = newOrder();
        Instant deadline = deadlineOf(order);
        advanceTo(deadline.minusSeconds(20));
        stripe.misbehave(_ -> Mishap.ANSWER_LOST);
        start(order).expect(503);
        assertThat(deadlineOf(order)).isAfter(deadline);

        stripe.misbehave(_ -> Mishap.NONE);
        start(order).expect(200);

        assertThat(ledger.sessionsOf(order)).hasSize(1);
    }

    @Test
    void aSessionThatExpiresEarlyIsReplaced() {
        String order = newOrder();
        String first = pageOf(order);

        ledger.expire(ledger.sessionsOf(order).getFirst().id());

        assertThat(ledger.pay(await().until(() -> pageOf(order), not(first::equals))))
                .isTrue();
        awaitStatus(order, "PAID");
    }

    @ParameterizedTest
    @CsvSource({
        "49, Stripe charges at least 0.50 USD.",
        "1000000000000, This total is too small or too large to be paid online."
    })
    void aTotalThatStripeCannotChargeIsRefusedClearly(long price, String detail) {
        String order = ada.order(shop.newItem(price, 1), 1).id();

        assertThat(start(order).expectProblem(422, "not-chargeable").text("/detail"))
                .isEqualTo(detail);
    }

    @Test
    void aCrowdOnTwoInstancesStaysBelowStripesLimit() {
        List<String> orders =
                inTurns(60, 10, _ -> ada.order(mug, 1)).stream().map(Answer::id).toList();
        int before = stripe.callsTooFast();

        List<Answer> answers = atOnce(60, i -> ada.on(i).post("/orders/" + orders.get(i) + "/payment"));

        assertThat(answers).extracting(Answer::status).contains(200).isSubsetOf(200, 503);
        assertThat(stripe.callsTooFast()).isEqualTo(before);
        orders.forEach(ada::cancel);
        await().until(() -> orders.stream()
                .flatMap(order -> ledger.sessionsOf(order).stream())
                .noneMatch(Session::isOpen));
    }

    @Test
    void aKeyThatStripeQuotesShowsNowhere() {
        String order = paidOrder();
        stripe.acceptOnly("sk_test_another");

        admin.post("/admin/orders/" + order + "/refund", json("{'restock':true}"))
                .expect(200);

        String stuck = await().until(
                        () -> admin.get("/admin/calls?stuck=true").body(), body -> body.contains("Invalid API Key"));
        assertThat(stuck + start(newOrder()).expect(503).body()).doesNotContain("sk_test");
        stripe.acceptOnly(FakeStripe.SECRET_KEY);
        awaitRefunds(order, "SETTLED");
    }

    private static String eventOf(String order) {
        return stripe.webhooks().published().stream()
                .filter(event -> event.contains(order))
                .findFirst()
                .orElseThrow();
    }

    private Answer deliver(String event) {
        return shop.visitor()
                .with("Stripe-Signature", Webhooks.sign(event, shop.clock().instant()))
                .post("/webhooks/stripe", event);
    }
}
