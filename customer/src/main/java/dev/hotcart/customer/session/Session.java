package dev.hotcart.customer.session;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.common.AsString;
import dev.hotcart.customer.security.Role;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** @param role as it was at the login: a change of role ends the session */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Session(
        @AsString long customerId,
        Instant expiresAt,
        @Nullable Role role) {}
