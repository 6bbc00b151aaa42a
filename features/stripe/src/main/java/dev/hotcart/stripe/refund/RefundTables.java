package dev.hotcart.stripe.refund;

import dev.hotcart.common.mysql.MultiRowInsert;
import dev.hotcart.common.mysql.Placeholders;
import dev.hotcart.stripe.client.IfStripeIsOn;
import dev.hotcart.stripe.client.ShopMark;
import java.time.Instant;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Repository;

@Repository
@IfStripeIsOn
public class RefundTables {
    /** The 500s that Stripe has answered one refund with. */
    record ServerErrors(int count, Instant last) {}

    private final JdbcTemplate jdbc;
    private final ShopMark mark;

    RefundTables(JdbcTemplate jdbc, ShopMark mark) {
        this.jdbc = jdbc;
        this.mark = mark;
    }

    public void addPayment(String paymentIntent) {
        jdbc.update("INSERT IGNORE INTO stripe_payment VALUES (?, ?)", paymentIntent, mark.forRows());
    }

    public boolean isOwn(String paymentIntent) {
        return has(paymentIntent, mark.ownRows());
    }

    /** A copy leaves it alone. News of it waits all the same, in case the shop has only moved. */
    public boolean isTheOriginals(String paymentIntent) {
        return has(paymentIntent, "NOT " + mark.ownRows());
    }

    private boolean has(String paymentIntent, String condition) {
        return !jdbc.queryForList(
                        "SELECT 1 FROM stripe_payment WHERE payment_intent = ? AND " + condition, paymentIntent)
                .isEmpty();
    }

    List<String> stripePaymentsAmong(List<String> paymentIds) {
        return jdbc.query(
                "SELECT payment_intent FROM stripe_payment WHERE payment_intent IN ("
                        + Placeholders.of(paymentIds.size()) + ")",
                (row, _) -> row.getString(1),
                paymentIds.toArray());
    }

    ServerErrors serverErrorsOf(long refundId) {
        return jdbc
                .query(
                        "SELECT server_errors, COALESCE(last_error_at, TIMESTAMP '2000-01-01 00:00:00') FROM stripe_refund_key WHERE refund_id = ?",
                        (row, _) -> new ServerErrors(
                                row.getInt(1), row.getTimestamp(2).toInstant()),
                        refundId)
                .stream()
                .findFirst()
                .orElse(new ServerErrors(0, Instant.EPOCH));
    }

    void note(long refundId, ServerErrors errors) {
        MultiRowInsert row = new MultiRowInsert("stripe_refund_key (refund_id, server_errors, last_error_at)");
        row.add(refundId, errors.count(), errors.last());
        row.executeOrUpdate(
                jdbc,
                "server_errors = GREATEST(stripe_refund_key.server_errors, new.server_errors), last_error_at = new.last_error_at");
    }
}
