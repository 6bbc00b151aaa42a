package dev.hotcart.webhooks.endpoint;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A webhook as it is stored.
 *
 * @param types with commas between them in MySQL
 * @param pausedUntil set when it was found down or busy
 */
public record Endpoint(
        long id,
        String url,
        List<String> types,
        String secret,
        Instant createdAt,
        long version,
        @Nullable String lastError,
        @Nullable Instant pausedUntil) {

    public boolean wants(String type) {
        return types.stream().anyMatch(pattern -> EventTypes.matches(pattern, type));
    }

    @Override
    public String toString() {
        return "Webhook " + id;
    }
}
