package dev.hotcart.loadtest.drill.history;

import java.time.Duration;
import java.time.Instant;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * One attempt at a request. Without an answer, the request may or may not have taken effect.
 *
 * @param instance had it last, and differs from {@code firstTried} if the balancer passed it on
 */
public record Call<R extends Request>(
        R request,
        int firstTried,
        int instance,
        Instant sentAt,
        Instant answeredAt,
        int status,
        boolean hasRetryAfter,
        JsonNode body) {

    public static final int NO_ANSWER = 0;

    /** The balancer chooses. A call keeps this only if the balancer never said whom it chose. */
    public static final int ANY_INSTANCE = -1;

    public static <R extends Request> Call<R> unanswered(R request, int instance, Instant sentAt) {
        return new Call<>(
                request, instance, instance, sentAt, Instant.now(), NO_ANSWER, false, MissingNode.getInstance());
    }

    public boolean succeeded() {
        return status / 100 == 2;
    }

    /** The shop said yes or no, rather than "try again" or nothing. */
    public boolean wasServed() {
        return succeeded() || (status / 100 == 4 && status != 429);
    }

    public boolean wasRefused() {
        return wasServed() && !succeeded();
    }

    public boolean wasSentBetween(Instant from, Instant until) {
        return !sentAt.isBefore(from) && sentAt.isBefore(until);
    }

    public Duration took() {
        return Duration.between(sentAt, answeredAt);
    }

    /** A field of the answer, or else the empty string. */
    public String text(String field) {
        return body.path(field).asString("");
    }

    /** Of the product that was answered, or else 0. */
    public long version() {
        return body.path("version").asLong(0);
    }

    @Override
    public String toString() {
        String answer = status == NO_ANSWER ? "no answer" : (status + " " + text("code")).strip();
        return "%s, sent to %s at %s, got %s after %d ms"
                .formatted(
                        request,
                        instance == ANY_INSTANCE ? "nginx" : "shop-" + (instance + 1),
                        sentAt,
                        answer,
                        took().toMillis());
    }
}
