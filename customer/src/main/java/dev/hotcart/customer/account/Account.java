package dev.hotcart.customer.account;

import dev.hotcart.common.AsString;
import java.time.Instant;

record Account(@AsString long id, String email, String name, boolean admin, Instant createdAt) {}
