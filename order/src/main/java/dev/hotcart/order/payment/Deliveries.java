package dev.hotcart.order.payment;

import dev.hotcart.common.mysql.MultiRowInsert;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Repository;

/** How the sending of each refund has gone. Whoever writes one holds its payment's row. */
@Repository
class Deliveries {
    /** The migration explains each field. */
    record Delivery(
            long refundId,
            int failures,
            @Nullable String failure,
            @Nullable String reference,
            int detours) {
        private static final int MAX_FAILURE_LENGTH = 400;

        Delivery settledBy(String providersId) {
            return new Delivery(refundId, failures, null, providersId, detours);
        }

        /** A refund that was settled no longer counts that event by its status. */
        Delivery failed(String reason, boolean wasSettled) {
            String shortened = reason.substring(0, Math.min(reason.length(), MAX_FAILURE_LENGTH));
            return new Delivery(refundId, failures + 1, shortened, null, detours + (wasSettled ? 2 : 1));
        }

        Delivery retried() {
            return new Delivery(refundId, failures, null, null, detours + 1);
        }
    }

    private final JdbcTemplate jdbc;

    Deliveries(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    Delivery of(long refundId) {
        return jdbc
                .query(
                        "SELECT * FROM refund_delivery WHERE refund_id = ?",
                        new DataClassRowMapper<>(Delivery.class),
                        refundId)
                .stream()
                .findFirst()
                .orElseGet(() -> new Delivery(refundId, 0, null, null, 0));
    }

    List<Delivery> ofPayment(String paymentId) {
        return jdbc.query(
                "SELECT * FROM refund_delivery WHERE payment_id = ?",
                new DataClassRowMapper<>(Delivery.class),
                paymentId);
    }

    void save(String paymentId, Delivery delivery) {
        MultiRowInsert row =
                new MultiRowInsert("refund_delivery (refund_id, payment_id, failures, failure, reference, detours)");
        row.add(
                delivery.refundId(),
                paymentId,
                delivery.failures(),
                delivery.failure(),
                delivery.reference(),
                delivery.detours());
        row.executeOrUpdate(
                jdbc,
                "failures = new.failures, failure = new.failure, reference = new.reference, detours = new.detours");
    }
}
