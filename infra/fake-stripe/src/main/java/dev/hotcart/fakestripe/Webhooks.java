package dev.hotcart.fakestripe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.security.GeneralSecurityException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Signs and sends events. A delivery is tried again until it gets 2xx, as Stripe does for three days. */
public final class Webhooks {
    public static final String SECRET = "whsec_fakeStripeSigningSecret";

    /** Older than the library's, whose own reading of an event would then find no object in it. */
    private static final String API_VERSION = "2024-06-20";

    private static final Duration BETWEEN_TRIES = Duration.ofMillis(500);

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final List<String> published = new CopyOnWriteArrayList<>();
    private final AtomicInteger undelivered = new AtomicInteger();
    private final Executor threads;
    private final Clock clock;
    private volatile Supplier<String> shopUrl = () -> "";
    private volatile Function<JsonNode, List<Duration>> delays = _ -> List.of();

    Webhooks(Executor threads, Clock clock) {
        this.threads = threads;
        this.clock = clock;
    }

    /** @param deliveries of an event: none drops it, two repeat it, and a long delay puts it out of order */
    public void sendTo(Supplier<String> shop, Function<JsonNode, List<Duration>> deliveries) {
        shopUrl = shop;
        delays = deliveries;
    }

    /** Every event's body, dropped or not. */
    public List<String> published() {
        return List.copyOf(published);
    }

    public boolean isQuiet() {
        return undelivered.get() == 0;
    }

    /** The value of Stripe-Signature. */
    public static String sign(String body, Instant at) {
        try {
            Mac hmac = Mac.getInstance("HmacSHA256");
            hmac.init(new SecretKeySpec(SECRET.getBytes(UTF_8), "HmacSHA256"));
            return "t=" + at.getEpochSecond() + ",v1="
                    + HexFormat.of().formatHex(hmac.doFinal((at.getEpochSecond() + "." + body).getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    void publish(String type, Map<String, Object> object) {
        JsonNode event = JsonMapper.shared()
                .valueToTree(Map.of(
                        "id",
                        "evt_" + published.size(),
                        "object",
                        "event",
                        "api_version",
                        API_VERSION,
                        "type",
                        type,
                        "data",
                        Map.of("object", object)));
        published.add(event.toString());
        for (Duration delay : delays.apply(event)) {
            undelivered.incrementAndGet();
            threads.execute(() -> deliver(event.toString(), delay));
        }
    }

    private void deliver(String body, Duration delay) {
        try {
            Thread.sleep(delay);
            while (!isAccepted(body)) {
                Thread.sleep(BETWEEN_TRIES);
            }
            undelivered.decrementAndGet();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean isAccepted(String body) throws InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(shopUrl.get() + "/api/v1/webhooks/stripe"))
                .header("Content-Type", "application/json; charset=utf-8")
                .header("Stripe-Signature", sign(body, clock.instant()))
                .timeout(Duration.ofSeconds(10))
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build();
        try {
            return http.send(request, HttpResponse.BodyHandlers.discarding()).statusCode() / 100 == 2;
        } catch (IOException _) {
            return false;
        }
    }
}
