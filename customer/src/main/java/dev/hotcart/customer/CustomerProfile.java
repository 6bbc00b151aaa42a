package dev.hotcart.customer;

import java.time.Instant;

/** @param email in lower case */
public record CustomerProfile(long customerId, String email, Instant createdAt) {}
