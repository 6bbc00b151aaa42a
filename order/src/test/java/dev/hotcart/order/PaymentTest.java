package dev.hotcart.order;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Crowd.tally;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.Item.Stock;
import dev.hotcart.testkit.TestShop;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PaymentTest {

    private final TestShop shop = TestShop.shared();
    private final Client customer = shop.newCustomer();
    private final Item item = shop.newItem(100, 5);
    private final String orderId = customer.order(item, 2).expect(201).id();
    private final Provider provider = Provider.of(shop.visitor());
    private final String paymentId = "pay_" + UUID.randomUUID();

    @Test
    void aRepeatedCallbackCountsOnce() {
        assertThat(tally(atOnce(10, i -> Provider.of(shop.visitor().on(i)).paid(paymentId, orderId, 200))))
                .isEqualTo(Map.of("200", 10));

        assertThat(customer.statusOf(orderId)).isEqualTo("PAID");
        assertThat(item.stock()).isEqualTo(new Stock(3, 0, 2));
        assertThat(refunds()).isEmpty();
        customer.cancel(orderId).expectProblem(409, "wrong-status");
    }

    @Test
    void aSecondPaymentBecomesARefundDueUntilTheProviderSettlesIt() {
        provider.paid(paymentId, orderId, 200).expect(200);
        provider.paid(paymentId + "b", orderId, 200).expect(200);
        assertThat(refunds()).containsExactly("DUE ALREADY_PAID 200");

        provider.refunded(paymentId).expectProblem(409, "no-refund-due");
        provider.refunded("nothing").expectProblem(404, "not-found");
        provider.refunded(paymentId + "b").expect(200);
        provider.refunded(paymentId + "b").expect(200);

        assertThat(refunds()).containsExactly("SETTLED ALREADY_PAID 200");
        assertThat(shop.admin().get("/admin/refunds?status=DUE").texts("/items", "orderId"))
                .doesNotContain(orderId);
        await().until(() -> shop.backends()
                .topic("refund")
                .typesOf(paymentId + "b")
                .equals(List.of("refund.due", "refund.settled")));
    }

    @Test
    void aWrongAmountOrCurrencyPaysNothing() {
        provider.paid(paymentId, orderId, 199).expect(200);
        provider.send(Provider.payment(paymentId + "b", orderId, 200, "EUR")).expect(200);

        assertThat(customer.statusOf(orderId)).isEqualTo("PENDING_PAYMENT");
        assertThat(refunds()).containsExactlyInAnyOrder("DUE WRONG_AMOUNT 199", "DUE WRONG_CURRENCY 200");
    }

    @Test
    void aPaymentForACancelledOrUnknownOrderBecomesARefundDue() {
        customer.cancel(orderId).expect(200);

        provider.paid(paymentId, orderId, 200).expect(200);
        provider.paid(paymentId + "b", "no " + orderId, 200).expect(200);

        assertThat(refunds()).containsExactly("DUE ORDER_CANCELLED 200");
        assertThat(Provider.refundsOf(shop.admin(), "no " + orderId)).containsExactly("DUE UNKNOWN_ORDER 200");
    }

    @Test
    void anUnsignedStaleOrWronglySignedCallbackChangesNothing() {
        String body = Provider.payment(paymentId, orderId, 200, "USD");

        Stream.of(
                        shop.visitor(),
                        new Provider(
                                        shop.visitor(),
                                        provider.secret(),
                                        Instant.now().minusSeconds(600))
                                .signedFor(body),
                        new Provider(shop.visitor(), "whsec_" + "A".repeat(32), Instant.now()).signedFor(body),
                        provider.signedFor(body + " "),
                        provider.signedFor(body).with("webhook-timestamp", "soon"),
                        provider.signedFor(body).with("webhook-signature", "v1,"))
                .forEach(forger -> forger.post("/webhooks/payments", body).expectProblem(401, "invalid-signature"));

        assertThat(customer.statusOf(orderId)).isEqualTo("PENDING_PAYMENT");
        assertThat(refunds()).isEmpty();
    }

    @Test
    void aMalformedCallbackIsNamedAndAnotherTypeIsIgnored() {
        provider.send(json("{'type':'payment.succeeded','data':{'orderId':'1','amount':-1,'currency':'USD'}}"))
                .expectInvalid("data.paymentId", "data.amount");
        provider.send(json("{'type':'payment.failed','data':5}")).expect(200);
    }

    private List<String> refunds() {
        return Provider.refundsOf(shop.admin(), orderId);
    }

    @Test
    void withNoProviderThereIsNoPageToPayOn() {
        Client buyer = shop.newCustomer();

        buyer.post("/orders/" + buyer.order(shop.newItem(100, 1), 1).id() + "/payment")
                .expectProblem(409, "no-provider");
    }
}
