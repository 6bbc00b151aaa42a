package dev.hotcart.fakestripe;

import java.util.Map;
import java.util.TreeMap;

/** @param status {@code open}, {@code complete} or {@code expired} */
public record Session(
        String id,
        String orderId,
        long amount,
        String currency,
        Map<String, String> metadata,
        long created,
        String status,
        boolean paid) {
    public String url() {
        return "https://checkout.stripe.example/" + id;
    }

    public String paymentIntent() {
        return id.replace("cs_", "pi_");
    }

    public boolean isOpen() {
        return status.equals("open");
    }

    Session become(String newStatus, boolean isPaid) {
        return new Session(id, orderId, amount, currency, metadata, created, newStatus, isPaid);
    }

    Map<String, Object> toJson() {
        Map<String, Object> json = new TreeMap<>(Map.of(
                "id",
                id,
                "object",
                "checkout.session",
                "client_reference_id",
                orderId,
                "amount_total",
                amount,
                "currency",
                currency,
                "metadata",
                metadata,
                "created",
                created,
                "status",
                status,
                "payment_status",
                paid ? "paid" : "unpaid"));
        if (isOpen()) {
            json.put("url", url());
        } else if (status.equals("complete")) {
            json.put("payment_intent", paymentIntent());
        }
        return json;
    }
}
