package dev.hotcart.fakestripe;

import java.util.Map;
import java.util.TreeMap;

/** @param status {@code pending}, {@code succeeded} or {@code failed} */
public record Refund(String id, String paymentIntent, long amount, Map<String, String> metadata, String status) {
    boolean hasFailed() {
        return status.equals("failed");
    }

    Map<String, Object> toJson() {
        Map<String, Object> json = new TreeMap<>(Map.of(
                "id",
                id,
                "object",
                "refund",
                "payment_intent",
                paymentIntent,
                "amount",
                amount,
                "metadata",
                metadata,
                "status",
                status));
        if (hasFailed()) {
            json.put("failure_reason", "expired_or_canceled_card");
        }
        return json;
    }
}
