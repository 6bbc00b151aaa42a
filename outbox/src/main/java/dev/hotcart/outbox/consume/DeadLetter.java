package dev.hotcart.outbox.consume;

import dev.hotcart.common.AsString;
import java.time.Instant;

/** An event that a consumer could not apply, with the reason. */
record DeadLetter(@AsString long id, String consumer, String topic, String payload, String error, Instant failedAt) {}
