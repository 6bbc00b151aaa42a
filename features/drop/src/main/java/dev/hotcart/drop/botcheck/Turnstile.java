package dev.hotcart.drop.botcheck;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.stream.Collectors.joining;

import dev.hotcart.common.Unavailable;
import dev.hotcart.common.capacity.Admitted;
import dev.hotcart.common.capacity.Deadline;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.common.monitoring.Dependency;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Asks siteverify about a token. Anything but a clear yes or no is a 503, so no one slips through an outage. */
@Component
class Turnstile {
    private static final Duration TIMEOUT = Duration.ofSeconds(2);
    private static final int MAX_ANSWER_BYTES = 16 << 10;
    /** Any other error is the shop's or the server's fault. */
    private static final Set<String> ABOUT_THE_TOKEN =
            Set.of("missing-input-response", "invalid-input-response", "timeout-or-duplicate");

    private final Supplier<HttpClient> http = SingletonSupplier.of(HttpClient::newHttpClient)::obtain;
    private final Dependency server = new Dependency("The bot check", Dependency.DEGRADED);
    private final BotCheckSettings settings;
    private final Limit calls;

    Turnstile(BotCheckSettings settings, Limits limits) {
        this.settings = settings;
        this.calls = limits.named("bot-checks");
    }

    /** @param key a token works once, or again under the same key */
    boolean accepts(String token, String address, UUID key) {
        Admitted.stepAsideIfAny(false);
        JsonNode answer = calls.call(() -> post(Map.of(
                "secret",
                settings.secret(),
                "response",
                token,
                "remoteip",
                address,
                "idempotency_key",
                key.toString())));
        List<String> errors = answer.path("error-codes")
                .valueStream()
                .map(code -> code.asString(""))
                .toList();
        if (!answer.path("success").isBoolean() || !ABOUT_THE_TOKEN.containsAll(errors)) {
            throw down(new IllegalStateException("siteverify gave no verdict: " + errors));
        }
        server.markUp();
        return answer.path("success").booleanValue();
    }

    private JsonNode post(Map<String, String> fields) {
        String form = fields.entrySet().stream()
                .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
                .collect(joining("&"));
        var answer = http.get()
                .sendAsync(
                        HttpRequest.newBuilder(settings.url())
                                .header("Content-Type", "application/x-www-form-urlencoded")
                                .POST(HttpRequest.BodyPublishers.ofString(form))
                                .build(),
                        HttpResponse.BodyHandlers.limiting(HttpResponse.BodyHandlers.ofString(), MAX_ANSWER_BYTES));
        try {
            return JsonMapper.shared()
                    .readTree(answer.get(Deadline.cap(TIMEOUT).toMillis(), MILLISECONDS)
                            .body());
        } catch (ExecutionException | TimeoutException | JacksonException e) {
            throw down(e);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw Unavailable.overloaded();
        } finally {
            answer.cancel(true);
        }
    }

    private Unavailable down(Exception cause) {
        server.markDown(cause);
        return new Unavailable(
                "bot-check-unavailable",
                "The check that you are not a bot is out of order. Nothing was changed; try again.");
    }
}
