package dev.hotcart.order.lifecycle;

import dev.hotcart.common.Problem;
import dev.hotcart.customer.CustomerRecords;
import java.time.Clock;
import java.util.List;
import java.util.stream.Gatherers;
import org.springframework.core.Ordered;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** What becomes of the orders of a customer who is blocked or erased. It runs after all that could still place one. */
@Component
@org.springframework.core.annotation.Order(Ordered.LOWEST_PRECEDENCE)
class CustomerOrders implements CustomerRecords {
    /** At 2,000 lines each, as many lines as the closer takes at once. */
    private static final int ORDERS_PER_TRANSACTION = 25;

    private final JdbcTemplate jdbc;
    private final OrderTransactions transactions;
    private final Clock clock;

    CustomerOrders(JdbcTemplate jdbc, OrderTransactions transactions, Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.clock = clock;
    }

    @Override
    public void releaseHolds(long customerId, long byId) {
        List<Long> unpaid = jdbc.query(
                "SELECT id FROM orders FORCE INDEX (one_per_key) WHERE customer_id = ? AND status = 'PENDING_PAYMENT'",
                (row, _) -> row.getLong(1),
                customerId);
        unpaid.stream()
                .gather(Gatherers.windowFixed(ORDERS_PER_TRANSACTION))
                .forEach(ids -> transactions.change(ids, orders -> {
                    orders.values().forEach(order -> order.cancel(byId, clock.instant()));
                    return true;
                }));
    }

    /** A tracking number leads to the address, so it goes too. The amounts stay. */
    @Override
    public void erase(long customerId) {
        jdbc.update("""
                UPDATE orders FORCE INDEX (one_per_key) SET ship_to = NULL, tracking_number = NULL, tracking_url = NULL
                WHERE customer_id = ?""", customerId);
        List<String> open = jdbc.query(
                "SELECT id FROM orders o FORCE INDEX (one_per_key) WHERE customer_id = ? AND status IN ('PENDING_PAYMENT', 'PAID') AND "
                        + LineTotals.HAS_UNITS + " LIMIT 20",
                (row, _) -> row.getString(1),
                customerId);
        if (!open.isEmpty()) {
            throw Problem.conflict(
                            "open-orders",
                            "The account cannot be erased while an order is unpaid or has yet to be shipped.")
                    .with("orderIds", open);
        }
    }
}
