package dev.hotcart.order.lifecycle;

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
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;

@Service
public class OrderReader {

    /** Buyers who poll their orders must not take the connections that checkout needs. */
    private final Bulkhead reads = new Bulkhead(8, Duration.ofSeconds(3));

    private final EntityManager entities;
    private final Transactions transactions;

    OrderReader(EntityManager entities, Transactions transactions) {
        this.entities = entities;
        this.transactions = transactions;
    }

    public OrderDetails get(long id) {
        return read(() -> Optional.ofNullable(entities.find(Order.class, id)).map(Order::details))
                .orElseThrow(() -> Problem.notFound("order"));
    }

    /** Another customer's order is as unknown as one that does not exist. */
    public OrderDetails getOwn(Caller caller, long id) {
        return Optional.of(get(id))
                .filter(order -> order.customerId() == caller.id())
                .orElseThrow(() -> Problem.notFound("order"));
    }

    public Page<OrderDetails> list(OrderFilter filter, Paging paging) {
        return read(() -> {
            Map<String, Object> parameters = new HashMap<>(Map.of("before", paging.beforeId()));
            TypedQuery<Order> query = entities.createQuery(
                    "from Order where id < :before" + filter.toConditions(parameters) + " order by id desc",
                    Order.class);
            parameters.forEach(query::setParameter);
            return paging.toPage(query.setMaxResults(paging.rowsToRead()).getResultList(), Order::id)
                    .map(Order::details);
        });
    }

    private <T> T read(Supplier<T> query) {
        return reads.call(() -> transactions.call(query));
    }
}
