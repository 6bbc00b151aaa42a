package dev.hotcart.stripe.webhook;

import static java.util.stream.Collectors.toMap;

import com.stripe.exception.SignatureVerificationException;
import com.stripe.net.Webhook;
import dev.hotcart.common.Problem;
import dev.hotcart.stripe.checkout.PaidSessions;
import dev.hotcart.stripe.checkout.SessionWatch;
import dev.hotcart.stripe.client.IfStripeIsOn;
import dev.hotcart.stripe.client.StripeSettings;
import dev.hotcart.stripe.refund.Reconciliation;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Checks an event's signature with Stripe's library, but reads its few fields itself: the library gives no object for an
 * endpoint that is set to another API version, and no payment may be dropped for that.
 */
@Component
@IfStripeIsOn
class StripeEvents {
    private final JsonMapper json = new JsonMapper();
    private final StripeSettings settings;
    private final PaidSessions paid;
    private final SessionWatch watch;
    private final Reconciliation refunds;
    private final Clock clock;
    private final Disputes disputes;

    StripeEvents(
            StripeSettings settings,
            PaidSessions paid,
            SessionWatch watch,
            Reconciliation refunds,
            Clock clock,
            Disputes disputes) {
        this.settings = settings;
        this.paid = paid;
        this.watch = watch;
        this.refunds = refunds;
        this.clock = clock;
        this.disputes = disputes;
    }

    void receive(String body, String signature) {
        verify(body, signature);
        JsonNode event = parse(body);
        JsonNode object = event.at("/data/object");
        String type = event.path("type").asString("");
        if (type.startsWith("checkout.session.")) {
            paid.orderOf(metadataOf(object)).ifPresent(orderId -> onSession(orderId, object));
        } else if (type.startsWith("charge.dispute.")
                && object.path("payment_intent").isString()) {
            disputes.receive(object);
        } else if ((type.startsWith("refund.") || type.startsWith("charge.refund"))
                && object.path("payment_intent").isString()) {
            refunds.owe(List.of(object.path("payment_intent").asString()));
        }
    }

    private void onSession(long orderId, JsonNode session) {
        JsonNode intent = session.path("payment_intent");
        JsonNode amount = session.path("amount_total");
        JsonNode currency = session.path("currency");
        if (session.path("payment_status").asString("").equals("paid")
                && intent.isString()
                && amount.isIntegralNumber()
                && currency.isString()) {
            paid.record(orderId, intent.asString(), amount.asLong(), currency.asString());
        } else {
            watch.lookSoon(orderId);
        }
    }

    private void verify(String body, String signature) {
        try {
            Webhook.Signature.verifyHeader(body, signature, settings.webhookSecret(), Webhook.DEFAULT_TOLERANCE, clock);
        } catch (SignatureVerificationException | NumberFormatException | IndexOutOfBoundsException _) {
            // The library throws the last two for a header that is not in its form.
            throw new Problem(
                    HttpStatus.UNAUTHORIZED,
                    "invalid-signature",
                    "Stripe-Signature is missing, wrong or over five minutes old.");
        }
    }

    private JsonNode parse(String body) {
        try {
            return json.readTree(body);
        } catch (JacksonException _) {
            throw Problem.invalid("body", "must be a JSON object");
        }
    }

    private static Map<String, String> metadataOf(JsonNode object) {
        return object.path("metadata")
                .propertyStream()
                .collect(toMap(Map.Entry::getKey, field -> field.getValue().asString("")));
    }
}
