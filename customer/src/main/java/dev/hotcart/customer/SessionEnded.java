package dev.hotcart.customer;

import dev.hotcart.common.AsString;
import dev.hotcart.outbox.EventType;

/** @param sessionId the hash of the token, which cannot be used to log in */
@EventType("customer.session-ended")
public record SessionEnded(@AsString long customerId, String sessionId) {}
