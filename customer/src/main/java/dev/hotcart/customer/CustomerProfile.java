package dev.hotcart.customer;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * @param email in lower case
 * @param emailVerified whether it is an account. One from before guests may be neither
 * @param barred blocked or erased
 * @param hasMailbox false for a demo customer and for an erased one, whose addresses are made up
 */
public record CustomerProfile(
        long customerId,
        String email,
        String name,
        Instant createdAt,
        boolean emailVerified,
        boolean barred,
        boolean hasMailbox,
        boolean guest,
        @Nullable String language) {}
