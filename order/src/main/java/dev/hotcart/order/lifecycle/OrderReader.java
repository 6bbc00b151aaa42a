package dev.hotcart.order.lifecycle;

import static java.util.stream.Collectors.toMap;

import dev.hotcart.common.Batcher;
import dev.hotcart.common.Bulkhead;
import dev.hotcart.common.Caller;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Transactions;
import dev.hotcart.order.OrderDetails;
import jakarta.persistence.EntityManager;
import jakarta.persistence.TypedQuery;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Service;

@Service
public class OrderReader implements AutoCloseable {

    // Buyers who poll their orders must not take the connections that checkout needs.
    private final Bulkhead lists = new Bulkhead(6, Duration.ofSeconds(3));
    private final Batcher<Long, Optional<OrderDetails>> lookups =
            new Batcher<>("order-reads", 2, Batcher.Limits.ofBatchSize(200), Batcher.answering(this::findAll));

    private final EntityManager entities;
    private final Transactions transactions;

    OrderReader(EntityManager entities, Transactions transactions) {
        this.entities = entities;
        this.transactions = transactions;
    }

    public OrderDetails get(long id) {
        return lookups.submit(id).orElseThrow(() -> Problem.notFound("order"));
    }

    /** Another customer's order is as unknown as one that does not exist. */
    public OrderDetails getOwn(Caller caller, long id) {
        return Optional.of(get(id))
                .filter(order -> order.customerId() == caller.id())
                .orElseThrow(() -> Problem.notFound("order"));
    }

    public Page<OrderDetails> list(OrderFilter filter, Paging paging) {
        return lists.call(() -> transactions.call(() -> findPage(filter, paging)));
    }

    @Override
    public void close() {
        lookups.close();
    }

    private List<Optional<OrderDetails>> findAll(List<Long> ids) {
        Map<Long, OrderDetails> found =
                transactions.call(() -> entities
                        .createQuery("from Order where id in :ids", Order.class)
                        .setParameter("ids", ids)
                        .getResultList()
                        .stream()
                        .collect(toMap(Order::id, Order::details)));
        return ids.stream().map(id -> Optional.ofNullable(found.get(id))).toList();
    }

    private Page<OrderDetails> findPage(OrderFilter filter, Paging paging) {
        Map<String, Object> parameters = new HashMap<>(Map.of("before", paging.beforeId()));
        TypedQuery<Order> query = entities.createQuery(
                "from Order where id < :before" + filter.toConditions(parameters) + " order by id desc", Order.class);
        parameters.forEach(query::setParameter);
        return paging.toPage(query.setMaxResults(paging.rowsToRead()).getResultList(), Order::id)
                .map(Order::details);
    }
}
