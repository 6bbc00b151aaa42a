package dev.hotcart.loadtest.load;

import static io.gatling.javaapi.core.CoreDsl.doIf;
import static io.gatling.javaapi.core.CoreDsl.doWhile;
import static io.gatling.javaapi.core.CoreDsl.pause;
import static io.gatling.javaapi.http.HttpDsl.http;
import static io.gatling.javaapi.http.HttpDsl.status;

import io.gatling.javaapi.core.ChainBuilder;
import io.gatling.javaapi.core.Session;
import io.gatling.javaapi.http.HttpRequestActionBuilder;
import java.time.Duration;
import java.util.Set;
import java.util.function.Function;

/** An overloaded shop may ask for a retry. Someone who never gets through is missing from the final counts. */
final class Retries {
    private static final int MAX_ATTEMPTS = 20;
    private static final Set<Integer> TRY_LATER = Set.of(429, 503);

    private Retries() {}

    static ChainBuilder patiently(HttpRequestActionBuilder request) {
        return patiently(request, session -> session);
    }

    /** The request saves its status as {@code status}. */
    static ChainBuilder patiently(HttpRequestActionBuilder request, Function<Session, Session> onRetry) {
        return doWhile(session -> mustRetry(session) && session.getInt("attempt") < MAX_ATTEMPTS, "attempt")
                .on(doIf(session -> session.getInt("attempt") > 0)
                        .then(pause(Duration.ofSeconds(1), Duration.ofSeconds(5))
                                .exec(onRetry))
                        .exec(session -> session.remove("status"))
                        .exec(request));
    }

    static HttpRequestActionBuilder pay() {
        return http("Pay")
                .post("/demo/orders/#{orderId}/pay")
                .check(status().in(200, 429, 503).saveAs("status"));
    }

    private static boolean mustRetry(Session session) {
        return session.contains("status") && TRY_LATER.contains(session.getInt("status"));
    }
}
