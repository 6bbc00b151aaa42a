package dev.hotcart.webhooks.http;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How one request went.
 *
 * @param status null if there was no answer
 * @param error null if the event arrived. It is in our own words, and never the endpoint's
 */
public record Outcome(@Nullable Integer status, @Nullable String error) {
    private static final Set<Integer> BUSY_OR_DOWN = Set.of(429, 502, 503, 504);

    static Outcome answered(int status) {
        return new Outcome(
                status,
                switch (status / 100) {
                    case 2 -> null;
                    case 3 -> "Answered " + status + ", and no redirect is followed";
                    default -> "Answered " + status;
                });
    }

    static Outcome unanswered(String error) {
        return new Outcome(null, error);
    }

    public boolean arrived() {
        return error == null;
    }

    /** Whether any other event would fail now too. */
    public boolean isOutage() {
        return status == null || BUSY_OR_DOWN.contains(status);
    }
}
