package dev.hotcart.stripe;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.fakestripe.Mishap;
import dev.hotcart.fakestripe.Refund;
import dev.hotcart.order.ProviderPayments;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RefundingTest extends StripeShop {
    private static final String CREATE = "POST /v1/refunds";

    @Test
    void partsAndThenTheRestAreEachSentOnce() {
        String order = paidOrder();

        refund(order, 500);
        refund(order, 500);
        admin.post("/admin/orders/" + order + "/refund", json("{'restock':true}"))
                .expect(200);

        awaitRefunds(order, "SETTLED", "SETTLED", "SETTLED");
        assertThat(ledger.refundsOf(order)).extracting(Refund::amount).containsExactly(500L, 500L, 2000L);
    }

    @ParameterizedTest
    @EnumSource(names = {"ERROR_AFTER_ACTING", "ANSWER_LOST", "RATE_LIMITED"})
    void aMishapNeitherLosesNorRepeatsARefund(Mishap mishap) {
        String order = paidOrder();
        dropWebhooks();
        next(CREATE, mishap, mishap);

        refund(order, 500);

        awaitRefunds(order, "SETTLED");
        assertThat(ledger.kept(order)).isEqualTo(2500);
    }

    @ParameterizedTest
    @EnumSource(names = {"ERROR_BEFORE_ACTING", "ERROR_AND_ACTS_LATER"})
    void afterA500ARefundWaitsForStripeBeforeItIsSentAgain(Mishap mishap) {
        String order = paidOrder();
        dropWebhooks();
        AtomicInteger sent = new AtomicInteger();
        AtomicInteger looks = new AtomicInteger();
        stripe.misbehave(route -> {
            looks.addAndGet(route.equals("GET /v1/refunds") && sent.get() > 0 ? 1 : 0);
            return route.equals(CREATE) && sent.incrementAndGet() == 1 ? mishap : Mishap.NONE;
        });

        refund(order, 500);
        await().until(() -> looks.get() >= 2);
        assertThat(sent).hasValue(1);
        ledger.catchUp();
        advanceTo(shop.clock().instant().plusSeconds(61));

        awaitRefunds(order, "SETTLED");
        assertThat(ledger.kept(order)).isEqualTo(2500);
    }

    @Test
    void aDisputeHoldsShippingAndRefundsUntilItIsWonWhateverOrderItsNewsComesIn() {
        String order = paidOrder();

        disputeEnds(order, "needs_response", "OPEN");
        admin.post("/admin/orders/" + order + "/ship").expectProblem(409, "disputed");
        admin.post("/admin/orders/" + order + "/refund", json("{'restock':true}"))
                .expectProblem(409, "disputed");
        assertThat(admin.get("/admin/orders?status=PAID").texts("/items", "id")).doesNotContain(order);

        disputeEnds(order, "won", "WON");
        disputeEnds(order, "needs_response", "WON");
        admin.post("/admin/orders/" + order + "/ship").expect(200);
    }

    @Test
    void aLostDisputeIsARefundThatIsNotSentAndItsUnitsCanGoBack() {
        String order = paidOrder();

        disputeEnds(order, "lost", "LOST");
        admin.post("/admin/orders/" + order + "/refund", json("{'restock':true}"))
                .expect(200);

        awaitRefunds(order, "SETTLED");
        assertThat(ledger.refundsOf(order)).isEmpty();
        assertThat(mug.stock().available()).isEqualTo(100);
    }

    @Test
    void aRefundIsNotSentAgainAfterStripeHasForgottenItsKey() {
        String order = paidOrder();
        dropWebhooks();
        stripe.misbehave(
                route -> route.equals(CREATE) || !ledger.refundsOf(order).isEmpty() ? Mishap.ANSWER_LOST : Mishap.NONE);
        refund(order, 500);
        await().until(() -> admin.get("/admin/calls?stuck=true")
                .body()
                .contains(ledger.sessionsOf(order).getFirst().paymentIntent()));

        stripe.forgetIdempotencyKeys();
        stripe.misbehave(_ -> Mishap.NONE);

        awaitRefunds(order, "SETTLED");
        assertThat(ledger.refundsOf(order)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRefundThatFailsLaterIsDueAgainWithItsReasonUntilItIsRetried(boolean whole) {
        String order = paidOrder();
        if (whole) {
            admin.post("/admin/orders/" + order + "/refund", json("{'restock':true}"))
                    .expect(200);
        } else {
            refund(order, 500);
        }
        awaitRefunds(order, "SETTLED");

        ledger.setStatus(ledger.refundsOf(order).getFirst(), "failed");

        awaitRefunds(order, "DUE");
        assertThat(refundsOf(order).text("/items/0/failure")).isEqualTo("expired_or_canceled_card");
        admin.post("/admin/refunds/" + refundsOf(order).text("/items/0/id") + "/retry")
                .expect(200);
        awaitRefunds(order, "SETTLED");
        assertThat(ledger.kept(order)).isEqualTo(whole ? 0 : 2500);
        await().untilAsserted(() -> assertThat(eventsOf(order))
                .containsExactly(
                        "1 refund.due", "2 refund.settled", "3 refund.failed", "4 refund.due", "5 refund.settled"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRefundThatFailsAtOnceIsSettledByTheSameAmountInTheDashboard(boolean markedByHandFirst) {
        String order = paidOrder();
        ledger.startRefundsAs(() -> "failed");
        refund(order, 500);
        await().until(() -> !refundsOf(order).text("/items/0/failure").isEmpty());
        ledger.startRefundsAs(() -> "succeeded");

        if (markedByHandFirst) {
            admin.post("/admin/refunds/" + refundsOf(order).text("/items/0/id") + "/settle")
                    .expect(200);
        }

        ledger.refundInDashboard(order, 500);

        String intent = ledger.sessionsOf(order).getFirst().paymentIntent();
        await().until(() -> shop.bean(0, ProviderPayments.class)
                        .find(intent)
                        .orElseThrow()
                        .refunds()
                        .getLast()
                        .reference()
                != null);

        awaitRefunds(order, "SETTLED");
        assertThat(List.of(ledger.kept(order), asAdmin(order).number("/refunded")))
                .containsExactly(2500L, 500L);
    }

    @Test
    void aPendingRefundStaysDueAndIsFollowedWithNoWebhook() {
        String order = paidOrder();
        dropWebhooks();
        ledger.startRefundsAs(() -> "pending");
        refund(order, 500);
        await().until(() -> !ledger.refundsOf(order).isEmpty());
        awaitRefunds(order, "DUE");

        ledger.setStatus(ledger.refundsOf(order).getFirst(), "succeeded");

        awaitRefunds(order, "SETTLED");
        assertThat(ledger.refundsOf(order)).hasSize(1);
    }

    @Test
    void refundsInTheDashboardAreRecordedOnceAndNeverSent() {
        String order = paidOrder();
        stripe.webhooks().sendTo(() -> ada.urls().apply(0), _ -> List.of(Duration.ZERO, Duration.ZERO));

        ledger.refundInDashboard(order, 1000);
        awaitRefunds(order, "SETTLED");
        ledger.refundInDashboard(order, 2000);

        awaitStatus(order, "REFUNDED");
        awaitRefunds(order, "SETTLED", "SETTLED");
        assertThat(ledger.refundsOf(order)).hasSize(2);
    }

    @Test
    void aDashboardRefundThatTheShopNeverHeardOfCountsTowardsOneThatIsDue() {
        String order = paidOrder();
        dropWebhooks();
        ledger.refundInDashboard(order, 1000);

        admin.post("/admin/orders/" + order + "/refund", json("{'restock':true}"))
                .expect(200);

        awaitRefunds(order, "SETTLED");
        assertThat(ledger.refundsOf(order)).extracting(Refund::amount).containsExactly(1000L, 2000L);
    }

    @Test
    void aRefundsEventMayOvertakeItsPayments() {
        String order = newOrder();
        stripe.webhooks()
                .sendTo(
                        () -> ada.urls().apply(0),
                        event ->
                                event.get("type").asString().startsWith("refund") ? List.of(Duration.ZERO) : List.of());
        ledger.pay(pageOf(order));
        ledger.refundInDashboard(order, 700);
        await().until(stripe.webhooks()::isQuiet);

        ada.get("/orders/" + order).expect(200);

        await().until(() -> asAdmin(order).number("/refunded") == 700);
    }

    @Test
    void aPaymentFromElsewhereIsNotRefundedThroughStripe() {
        String other = ada.pay(newOrder()).id();
        refund(other, 500);
        String order = paidOrder();
        refund(order, 500);

        awaitRefunds(order, "SETTLED");

        awaitRefunds(other, "DUE");
        assertThat(admin.get("/admin/calls?limit=100").body()).doesNotContain("demo-" + other);
    }

    private void disputeEnds(String order, String stripes, String ours) {
        ledger.dispute(order, stripes);
        await().until(stripe.webhooks()::isQuiet);
        assertThat(asAdmin(order).text("/dispute")).isEqualTo(ours);
    }

    private void refund(String order, long amount) {
        admin.withNewKey()
                .post("/admin/orders/" + order + "/refunds", json("{'amount':%d}", amount))
                .expect(201);
    }

    private List<String> eventsOf(String order) {
        return shop.backends().topic("refund").events().stream()
                .filter(event -> event.at("/data/orderId").asString().equals(order))
                .distinct()
                .map(event -> event.get("version") + " " + event.get("type").asString())
                .toList();
    }
}
