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
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Checks a Standard Webhooks signature over the raw body. Without a secret, nothing passes. */
@Component
class WebhookVerifier {

    private static final Logger log = LoggerFactory.getLogger(WebhookVerifier.class);
    private static final Pattern SECRET = Pattern.compile("whsec_[A-Za-z0-9+/]{32,}={0,2}");

    private final @Nullable Webhook webhook;

    WebhookVerifier(@Value("${hotcart.webhook.secret:}") String secret) {
        if (secret.isEmpty()) {
            log.warn("No payment can be received: set HOTCART_WEBHOOK_SECRET");
        } else if (!SECRET.matcher(secret).matches()) {
            throw new IllegalArgumentException(
                    "HOTCART_WEBHOOK_SECRET must be whsec_ and then at least 24 bytes in base64");
        }
        this.webhook = secret.isEmpty() ? null : new Webhook(secret);
    }

    void verify(byte[] body, HttpHeaders headers) {
        if (webhook == null) {
            throw refusal("The shop has no webhook secret");
        }
        Map<String, List<String>> signed = Stream.of("webhook-id", "webhook-timestamp", "webhook-signature")
                .collect(toMap(name -> name, headers::getOrEmpty));
        try {
            webhook.verify(new String(body, UTF_8), java.net.http.HttpHeaders.of(signed, (_, _) -> true));
        } catch (WebhookVerificationException e) {
            throw refusal(String.valueOf(e.getMessage()));
        }
    }

    private static Problem refusal(String cause) {
        return new Problem(HttpStatus.UNAUTHORIZED, "invalid-signature", cause + ".");
    }
}
