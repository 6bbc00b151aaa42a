package dev.hotcart.customer.session;

import dev.hotcart.common.AsString;
import java.time.Instant;

record Session(@AsString long customerId, Instant expiresAt) {}
