package dev.hotcart.drop.beacon;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** Names rounds of {@link Quicknet}, and fetches them from relays, none of which is trusted. */
@Component
public class Beacon {
    private static final Logger log = LoggerFactory.getLogger(Beacon.class);
    private static final Duration TIMEOUT = Duration.ofSeconds(2);
    private static final int MAX_ANSWER_BYTES = 4_096;
    /** A round is often a moment late. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final Supplier<HttpClient> http = SingletonSupplier.of(HttpClient::newHttpClient)::obtain;
    private final Cache<Long, Boolean> reportedLately =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofMinutes(1)).build();
    private final List<URI> relays;
    private final Duration delay;
    private final Clock clock;

    Beacon(
            @Value("${hotcart.draw.beacon-urls}") List<String> relays,
            @Value("${hotcart.draw.beacon-delay}") Duration delay,
            Clock clock) {
        if (!delay.isPositive() || !relays.stream().allMatch(url -> url.matches("https?://[^?#\\s]+"))) {
            throw new IllegalArgumentException(
                    "HOTCART_DRAW_BEACON_URLS takes URLs such as https://api.drand.sh, and HOTCART_DRAW_BEACON_DELAY a time above zero");
        }
        this.relays = relays.stream()
                .map(url -> URI.create(url.replaceFirst("/*$", "/")))
                .toList();
        this.delay = delay;
        this.clock = clock;
    }

    public boolean isOn() {
        return !relays.isEmpty();
    }

    /** One that no one can know when entries close at this time, or now if that has passed. */
    public long roundAfter(Instant close) {
        return Quicknet.firstRoundAfter(
                Collections.max(List.of(close, clock.instant())).plus(delay));
    }

    /** In hex. Empty until a relay has given it with a true signature. Call it outside any transaction. */
    public Optional<String> randomnessOf(long round) {
        Duration overdue = Duration.between(Quicknet.timeOf(round), clock.instant());
        if (overdue.isNegative()) {
            return Optional.empty();
        }
        for (URI relay : relays) {
            Optional<String> randomness =
                    signatureFrom(relay, round).flatMap(signature -> Quicknet.randomnessOf(round, signature));
            if (randomness.isPresent()) {
                return randomness;
            }
        }
        if (overdue.compareTo(PATIENCE) > 0 && reportedLately.asMap().putIfAbsent(round, true) == null) {
            log.warn(
                    "A drop waits for round {}, which none of HOTCART_DRAW_BEACON_URLS gives with a true signature",
                    round);
        }
        return Optional.empty();
    }

    private Optional<String> signatureFrom(URI relay, long round) {
        var answer = http.get()
                .sendAsync(
                        HttpRequest.newBuilder(relay.resolve(Quicknet.CHAIN + "/public/" + round))
                                .build(),
                        HttpResponse.BodyHandlers.limiting(HttpResponse.BodyHandlers.ofString(), MAX_ANSWER_BYTES));
        try {
            return JsonMapper.shared()
                    .readTree(answer.get(TIMEOUT.toMillis(), MILLISECONDS).body())
                    .path("signature")
                    .stringValueOpt();
        } catch (ExecutionException | TimeoutException | JacksonException _) {
            return Optional.empty();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        } finally {
            answer.cancel(true);
        }
    }
}
