package dev.hotcart.order.lifecycle;

import static java.util.stream.Collectors.toMap;

import dev.hotcart.common.Problem;
import dev.hotcart.common.Transactions;
import dev.hotcart.inventory.Inventory;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderEvent;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.Outbox;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.springframework.stereotype.Service;

/**
 * Changes placed orders. It locks them, so of pay, cancel and close exactly one wins, and it commits each change
 * together with its stock movement and its event. Many orders can share the transaction.
 */
@Service
public class OrderTransactions {

    private final EntityManager entities;
    private final Transactions transactions;
    private final Inventory inventory;
    private final SaleAllowances allowances;
    private final Outbox outbox;

    OrderTransactions(
            EntityManager entities,
            Transactions transactions,
            Inventory inventory,
            SaleAllowances allowances,
            Outbox outbox) {
        this.entities = entities;
        this.transactions = transactions;
        this.inventory = inventory;
        this.allowances = allowances;
        this.outbox = outbox;
    }

    /** {@code work} gets those of the orders that exist, by id. It may run again after a lost race. */
    public <T> T change(Collection<Long> ids, Function<Map<Long, Order>, T> work) {
        return transactions.call(() -> {
            List<Order> orders = lock(ids);
            T result = work.apply(orders.stream().collect(toMap(Order::id, order -> order)));
            // The hot stock rows come last, so that they stay locked for as short a time as can be.
            entities.flush();
            outbox.publish(
                    orders.stream().flatMap(order -> order.change().stream()).toList());
            moveStock(orders);
            return result;
        });
    }

    public OrderDetails changeOne(long id, Consumer<Order> work) {
        return change(List.of(id), orders -> {
            Order order = Optional.ofNullable(orders.get(id)).orElseThrow(() -> Problem.notFound("order"));
            work.accept(order);
            return order.details();
        });
    }

    private List<Order> lock(Collection<Long> ids) {
        List<Order> orders = entities.createQuery("from Order where id in :ids order by id", Order.class)
                .setParameter("ids", ids)
                .setLockMode(LockModeType.PESSIMISTIC_WRITE)
                .getResultList();
        // Hibernate would read the lines of locked orders with a query each. A join above could read them too early.
        entities.createQuery("from Order o join fetch o.lines where o.id in :ids", Order.class)
                .setParameter("ids", ids)
                .getResultList();
        return orders;
    }

    private void moveStock(List<Order> orders) {
        SortedMap<String, Long> sold = new TreeMap<>();
        SortedMap<String, Long> released = new TreeMap<>();
        Map<SaleAllowances.Key, Long> allowancesBack = new HashMap<>();
        for (Order order : orders) {
            switch (order.change().map(Change::data).orElse(null)) {
                case OrderEvent.Paid _ -> add(sold, order, 1);
                case OrderEvent.Cancelled _, OrderEvent.Closed _ -> {
                    add(released, order, 1);
                    order.lines()
                            .forEach(line -> line.allowance(order.customerId())
                                    .ifPresent(key -> allowancesBack.merge(key, (long) -line.quantity(), Long::sum)));
                }
                case OrderEvent.Refunded refund
                when refund.restocked() -> {
                    add(sold, order, -1);
                    add(released, order, 1);
                }
                case null, default -> {}
            }
        }
        inventory.release(released);
        inventory.sell(sold);
        allowances.add(allowancesBack);
    }

    private static void add(Map<String, Long> units, Order order, long sign) {
        order.lines().forEach(line -> units.merge(line.sku(), sign * line.quantity(), Long::sum));
    }
}
