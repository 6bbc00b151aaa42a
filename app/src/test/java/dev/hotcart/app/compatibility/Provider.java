package dev.hotcart.app.compatibility;

import static dev.hotcart.testkit.Json.json;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookSigningException;
import dev.hotcart.testkit.Client;
import java.time.Instant;

/** Plays the payment provider, because these shops run without the demo's routes. */
record Provider(Client client) {

    static final String SECRET = "whsec_aG90Y2FydC1kZW1vLXdlYmhvb2stc2VjcmV0";

    void paid(String paymentId, String orderId, long amount) {
        send(json(
                "{'type':'payment.succeeded','data':{'paymentId':'%s','orderId':'%s','amount':%d,'currency':'USD'}}",
                paymentId, orderId, amount));
    }

    void refunded(String paymentId) {
        send(json("{'type':'refund.succeeded','data':{'paymentId':'%s'}}", paymentId));
    }

    private void send(String body) {
        long now = Instant.now().getEpochSecond();
        try {
            client.with("webhook-id", "msg_1")
                    .with("webhook-timestamp", Long.toString(now))
                    .with("webhook-signature", new Webhook(SECRET).sign("msg_1", now, body))
                    .post("/webhooks/payments", body)
                    .expect(200);
        } catch (WebhookSigningException e) {
            throw new IllegalStateException(e);
        }
    }
}
