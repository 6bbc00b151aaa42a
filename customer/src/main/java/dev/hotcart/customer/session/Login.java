package dev.hotcart.customer.session;

import dev.hotcart.common.AsString;
import java.time.Instant;

/** A new session. The token is shown this once, and only its hash is kept. */
public record Login(String token, @AsString long customerId, Instant expiresAt) {

    @Override
    public String toString() {
        return "Login of " + customerId;
    }
}
