package dev.hotcart.order.payment;

import dev.hotcart.order.DisputeStatus;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
class DisputeTable {
    private final JdbcClient jdbc;

    DisputeTable(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Under the order's lock. Returns how the order's disputes now stand, or empty if this one had ended already. */
    Optional<DisputeStatus> record(long orderId, String reference, DisputeStatus status) {
        jdbc.sql("INSERT IGNORE INTO order_dispute VALUES (?, ?, 'OPEN')")
                .params(orderId, reference)
                .update();
        int matched = jdbc.sql(
                        "UPDATE order_dispute SET status = ? WHERE order_id = ? AND reference = ? AND status = 'OPEN'")
                .params(status.name(), orderId, reference)
                .update();
        boolean isAnyOpen = jdbc.sql(
                        "SELECT EXISTS (SELECT 1 FROM order_dispute WHERE order_id = ? AND status = 'OPEN')")
                .param(orderId)
                .query(Boolean.class)
                .single();
        return matched == 0 ? Optional.empty() : Optional.of(isAnyOpen ? DisputeStatus.OPEN : status);
    }
}
