package dev.hotcart.order.payment;

import dev.hotcart.order.RefundReason;
import java.time.Instant;

/** A payment that must go back, or has. */
record Refund(
        String paymentId,
        String orderId,
        long amount,
        String currency,
        RefundReason reason,
        RefundStatus status,
        Instant receivedAt) {}
