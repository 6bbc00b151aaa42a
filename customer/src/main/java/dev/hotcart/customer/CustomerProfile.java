package dev.hotcart.customer;

import java.time.Instant;

/**
 * @param email in lower case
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
        boolean hasMailbox) {}
