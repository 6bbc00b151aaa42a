package dev.hotcart.customer;

import dev.hotcart.common.AsString;
import dev.hotcart.outbox.EventType;

@EventType("customer.signed-up")
public record CustomerSignedUp(@AsString long customerId) {}
