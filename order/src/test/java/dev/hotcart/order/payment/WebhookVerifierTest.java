package dev.hotcart.order.payment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookSigningException;
import dev.hotcart.common.Problem;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.http.HttpHeaders;

class WebhookVerifierTest {

    private static final String OLD = "whsec_" + "b2xk".repeat(8);
    private static final String NEW = "whsec_" + "bmV3".repeat(8);
    private static final String OTHER = "whsec_" + "YW55".repeat(8);

    @ParameterizedTest
    @ValueSource(strings = {",", ", ", "\n"})
    void whileASecretIsReplacedBothPassAndNoOther(String separator) throws WebhookSigningException {
        assertThat(acceptedWith(OLD)).containsExactly(OLD);
        assertThat(acceptedWith(NEW + separator + OLD)).containsExactly(OLD, NEW);
        assertThat(acceptedWith(NEW + separator)).containsExactly(NEW);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " , "})
    void withNoSecretNothingPasses(String setting) throws WebhookSigningException {
        assertThat(acceptedWith(setting)).isEmpty();
    }

    @Test
    void oneMalformedSecretStopsTheStartAndIsNotShown() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new WebhookVerifier(NEW + ",whsec_short"))
                .withMessageContaining("HOTCART_WEBHOOK_SECRET")
                .withMessageNotContainingAny(NEW, "short");
    }

    private static List<String> acceptedWith(String setting) throws WebhookSigningException {
        WebhookVerifier verifier = new WebhookVerifier(setting);
        long now = Instant.now().getEpochSecond();
        List<String> accepted = new ArrayList<>();
        for (String secret : List.of(OLD, NEW, OTHER)) {
            HttpHeaders headers = new HttpHeaders();
            headers.set("webhook-id", "msg_1");
            headers.set("webhook-timestamp", Long.toString(now));
            headers.set("webhook-signature", new Webhook(secret).sign("msg_1", now, "{}"));
            try {
                verifier.verify("{}".getBytes(UTF_8), headers);
                accepted.add(secret);
            } catch (Problem _) {
                // Refused.
            }
        }
        return accepted;
    }
}
