package dev.hotcart.order.payment;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Money that was received.
 *
 * @param paymentId the provider's
 * @param namedOrderId what the provider said that it is for
 * @param paidOrderId null if it paid for nothing, and so goes back
 */
record Payment(
        long id,
        String paymentId,
        String namedOrderId,
        @Nullable Long paidOrderId,
        long amount,
        String currency,
        Instant receivedAt) {}
