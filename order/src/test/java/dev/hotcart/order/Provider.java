package dev.hotcart.order;

import static dev.hotcart.testkit.Json.json;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookSigningException;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** Plays a payment provider that calls the webhook. */
record Provider(Client client, String secret, Instant signedAt) {

    private static final String DEMO_SECRET = "whsec_aG90Y2FydC1kZW1vLXdlYmhvb2stc2VjcmV0";

    static Provider of(Client client) {
        return new Provider(client, DEMO_SECRET, Instant.now());
    }

    static String payment(String paymentId, String orderId, long amount, String currency) {
        return json(
                "{'type':'payment.succeeded','timestamp':'2030-01-01T00:00:00Z','data':{'paymentId':'%s','orderId':'%s','amount':%d,'currency':'%s','card':'visa'}}",
                paymentId, orderId, amount, currency);
    }

    Answer paid(String paymentId, String orderId, long amount) {
        return send(payment(paymentId, orderId, amount, "USD"));
    }

    Answer refunded(String paymentId) {
        return send(json("{'type':'refund.succeeded','data':{'paymentId':'%s'}}", paymentId));
    }

    Answer send(String body) {
        return signedFor(body).post("/webhooks/payments", body);
    }

    Client signedFor(String body) {
        String id = "msg_" + UUID.randomUUID();
        try {
            return client.with("webhook-id", id)
                    .with("webhook-timestamp", Long.toString(signedAt.getEpochSecond()))
                    .with("webhook-signature", new Webhook(secret).sign(id, signedAt.getEpochSecond(), body));
        } catch (WebhookSigningException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Each of an order's refunds, as in {@code DUE ALREADY_PAID 100}. */
    static List<String> refundsOf(Client admin, String orderId) {
        return admin.get("/admin/refunds?limit=100")
                .expect(200)
                .at("/items")
                .valueStream()
                .filter(refund -> refund.get("orderId").asString().equals(orderId))
                .map(refund -> refund.get("status").asString() + " "
                        + refund.get("reason").asString() + " " + refund.get("amount"))
                .toList();
    }
}
