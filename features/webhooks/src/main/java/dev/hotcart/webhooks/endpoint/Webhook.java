package dev.hotcart.webhooks.endpoint;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.common.AsString;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A webhook as the admin sees it. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record Webhook(
        @AsString long id,
        String url,
        List<String> types,
        Instant createdAt,
        long version,

        @Schema(description = "Only if its last request failed") @Nullable
        String lastError,

        @Schema(description = "Only in the answer that creates the webhook") @Nullable
        String secret) {

    static Webhook of(Endpoint endpoint) {
        return of(endpoint, null);
    }

    static Webhook withSecret(Endpoint endpoint) {
        return of(endpoint, endpoint.secret());
    }

    private static Webhook of(Endpoint endpoint, @Nullable String secret) {
        return new Webhook(
                endpoint.id(),
                endpoint.url(),
                endpoint.types(),
                endpoint.createdAt(),
                endpoint.version(),
                endpoint.lastError(),
                secret);
    }

    @Override
    public String toString() {
        return "Webhook " + id;
    }
}
