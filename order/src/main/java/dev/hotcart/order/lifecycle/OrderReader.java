package dev.hotcart.order.lifecycle;

import static java.util.stream.Collectors.toMap;

import dev.hotcart.common.Caller;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.Bulkhead;
import dev.hotcart.common.capacity.RightOfWay;
import dev.hotcart.common.capacity.SlowLane;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.order.OrderDetails;
import jakarta.persistence.EntityManager;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;

@Service
public class OrderReader implements AutoCloseable {

    /** A page ends early rather than pass this, so none is larger than the largest order. */
    private static final int MAX_PAGE_LINES = 2_000;

    private static final int LARGE_PAGE_LINES = 500;

    // Buyers who poll their orders must not take the connections that others need.
    private final Bulkhead lists = new Bulkhead(6, Duration.ofSeconds(3));
    private final SlowLane largePages;
    private final OrderBatcher<Long, Optional<OrderDetails>> lookups;
    private final EntityManager entities;
    private final Transactions transactions;
    private final OrderSearch search;

    OrderReader(
            EntityManager entities,
            Transactions transactions,
            OrderSearch search,
            LineTotals lines,
            RightOfWay rightOfWay) {
        this.largePages = new SlowLane("large-order-pages", 2, rightOfWay);
        this.lookups = new OrderBatcher<>("order-reads", lines, rightOfWay, this::findAll);
        this.entities = entities;
        this.transactions = transactions;
        this.search = search;
    }

    public Optional<OrderDetails> find(long id) {
        return lookups.submit(id, id);
    }

    public OrderDetails get(long id) {
        return find(id).orElseThrow(() -> Problem.notFound("order"));
    }

    /** Another customer's order is as unknown as one that does not exist. */
    public OrderDetails getOwn(Caller caller, long id) {
        return Optional.of(get(id))
                .filter(order -> order.customerId() == caller.id())
                .orElseThrow(() -> Problem.notFound("order"));
    }

    public Page<OrderDetails> list(OrderFilter filter, Paging paging) {
        Page<OrderSearch.Hit> hits = paging.toPage(
                lists.call(() -> search.find(filter, paging)),
                OrderSearch.Hit::id,
                OrderSearch.Hit::lines,
                MAX_PAGE_LINES);
        Supplier<List<OrderDetails>> load =
                () -> findAll(hits.map(OrderSearch.Hit::id).items()).stream()
                        .flatMap(Optional::stream)
                        // It may have changed since the search.
                        .filter(order -> filter.status() == null || order.status() == filter.status())
                        .toList();
        boolean large = hits.items().stream().mapToInt(OrderSearch.Hit::lines).sum() > LARGE_PAGE_LINES;
        return new Page<>(large ? largePages.call(load) : lists.call(load), hits.nextCursor());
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
}
