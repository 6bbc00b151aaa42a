package dev.hotcart.order.payment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import dev.hotcart.common.Problem;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/**
 * Checks a Standard Webhooks signature over the raw body. Any of the secrets will do, so that one can replace another
 * without a gap. With none, nothing passes.
 */
@Component
class WebhookVerifier {

    private static final Logger log = LoggerFactory.getLogger(WebhookVerifier.class);
    private static final Pattern SECRET = Pattern.compile("whsec_[A-Za-z0-9+/]{32,}={0,2}");
    private static final Pattern SEPARATOR = Pattern.compile("[,\\s]+");

    private final List<Webhook> webhooks;

    WebhookVerifier(@Value("${hotcart.webhook.secret:}") String secrets) {
        this.webhooks = SEPARATOR
                .splitAsStream(secrets)
                .filter(secret -> !secret.isEmpty())
                .map(WebhookVerifier::webhookFor)
                .toList();
        if (webhooks.isEmpty()) {
            log.warn("No payment can be received: set HOTCART_WEBHOOK_SECRET");
        }
    }

    void verify(byte[] body, HttpHeaders headers) {
        Map<String, List<String>> signed = Stream.of("webhook-id", "webhook-timestamp", "webhook-signature")
                .collect(toMap(name -> name, headers::getOrEmpty));
        String payload = new String(body, UTF_8);
        String cause = "The shop has no webhook secret";
        for (Webhook webhook : webhooks) {
            try {
                webhook.verify(payload, java.net.http.HttpHeaders.of(signed, (_, _) -> true));
                return;
            } catch (WebhookVerificationException e) {
                cause = String.valueOf(e.getMessage());
            }
        }
        throw refusal(cause);
    }

    private static Webhook webhookFor(String secret) {
        if (!SECRET.matcher(secret).matches()) {
            throw new IllegalArgumentException(
                    "HOTCART_WEBHOOK_SECRET must be whsec_ and then at least 24 bytes in base64");
        }
        return new Webhook(secret);
    }

    private static Problem refusal(String cause) {
        return new Problem(HttpStatus.UNAUTHORIZED, "invalid-signature", cause + ".");
    }
}
