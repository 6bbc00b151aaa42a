package dev.hotcart.stripe.refund;

import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.common.mysql.Placeholders;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Repository;

@Repository
public class RefundTables {
    private final JdbcTemplate jdbc;

    RefundTables(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    public void addPayment(String paymentIntent) {
        jdbc.update("INSERT IGNORE INTO stripe_payment VALUES (?)", paymentIntent);
    }

    List<String> stripePaymentsAmong(List<String> paymentIds) {
        return jdbc.query(
                "SELECT payment_intent FROM stripe_payment WHERE payment_intent IN ("
                        + Placeholders.of(paymentIds.size()) + ")",
                (row, _) -> row.getString(1),
                paymentIds.toArray());
    }

    int serverErrorsOf(long refundId) {
        return jdbc
                .query(
                        "SELECT server_errors FROM stripe_refund_key WHERE refund_id = ?",
                        (row, _) -> row.getInt(1),
                        refundId)
                .stream()
                .findFirst()
                .orElse(0);
    }

    void noteServerErrors(long refundId, int count) {
        MultiRowInsert row = new MultiRowInsert("stripe_refund_key (refund_id, server_errors)");
        row.add(refundId, count);
        row.executeOrUpdate(jdbc, "server_errors = GREATEST(stripe_refund_key.server_errors, new.server_errors)");
    }
}
