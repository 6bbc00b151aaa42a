package dev.hotcart.customer.staff;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.common.AsString;
import dev.hotcart.customer.security.Role;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A program's login. It lasts until it is revoked. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ApiKey(
        @AsString long id,
        String name,
        Role role,
        Instant createdAt,
        boolean revoked,

        @Schema(description = "Only in the answer that creates the key") @Nullable
        String token) {

    @Override
    public String toString() {
        return "API key " + id;
    }
}
