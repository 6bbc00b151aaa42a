package dev.hotcart.order.lifecycle;

import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.RowsLocked;
import dev.hotcart.common.mysql.RowLocks;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.order.domain.Order;
import dev.hotcart.outbox.Outbox;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Function;
import org.springframework.core.retry.RetryPolicy;
import org.springframework.core.retry.RetryTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/**
 * Changes placed orders. It locks them, so of pay, cancel and close exactly one wins, and it commits each change
 * together with its stock movement and its event. Many orders can share the transaction.
 */
@Service
public class OrderTransactions {

    /** Each attempt has waited for its rows already. */
    private static final RetryTemplate WHILE_LOCKED = new RetryTemplate(RetryPolicy.builder()
            .includes(RowsLocked.class)
            .maxRetries(20)
            .delay(Duration.ZERO)
            .build());

    private final OrderTable table;
    private final Transactions transactions;
    private final RowLocks<Long> locks;
    private final StockMovements stock;
    private final Outbox outbox;

    OrderTransactions(
            OrderTable table, Transactions transactions, JdbcClient jdbc, StockMovements stock, Outbox outbox) {
        this.table = table;
        this.transactions = transactions;
        this.locks = new RowLocks<>(jdbc, "orders", "id", Long.class);
        this.stock = stock;
        this.outbox = outbox;
    }

    /**
     * {@code work} gets those of the orders that exist, by id. It may run again after a lost race.
     *
     * @throws RowsLocked with the ids of the orders that cannot be changed for now
     */
    public <T> T change(Collection<Long> ids, Function<Map<Long, Order>, T> work) {
        return transactions.call(() -> {
            locks.lock(ids);
            SortedMap<Long, Order> orders = table.read(ids);
            T result = work.apply(orders);
            List<Order> changed = orders.values().stream()
                    .filter(order -> !order.changes().isEmpty())
                    .toList();
            table.update(changed);
            outbox.publish(
                    changed.stream().flatMap(order -> order.changes().stream()).toList());
            // The hot stock rows come last, so that they stay locked for as short a time as can be.
            stock.follow(changed);
            return result;
        });
    }

    public <T> T changeOne(long id, Function<Order, T> work) {
        return WHILE_LOCKED.invoke(() -> change(
                List.of(id),
                orders ->
                        work.apply(Optional.ofNullable(orders.get(id)).orElseThrow(() -> Problem.notFound("order")))));
    }
}
