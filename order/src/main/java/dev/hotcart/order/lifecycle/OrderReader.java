package dev.hotcart.order.lifecycle;

import dev.hotcart.common.Caller;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.GroupCommit;
import dev.hotcart.common.capacity.GroupCommits;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.customer.Customers;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.domain.Order;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

@Service
public class OrderReader {

    /** A page ends early rather than pass this, so none is larger than the largest order. */
    private static final int MAX_PAGE_LINES = 2_000;

    private static final int LARGE_PAGE_LINES = 500;

    // Buyers who poll their orders must not take the connections that others need.
    private final Limit lists;
    private final Limit largePages;
    private final GroupCommit<Long, Optional<OrderDetails>> lookups;
    private final OrderTable table;
    private final OrderSearch search;
    private final Customers customers;
    private final LineTotals lines;

    OrderReader(
            OrderTable table,
            OrderSearch search,
            Customers customers,
            GroupCommits groupCommits,
            OrderSizes sizes,
            LineTotals lines,
            Limits limits) {
        this.lists = limits.named("order-lists");
        this.largePages = limits.named("large-order-pages");
        this.lookups = groupCommits.start("order-reads", this::findAll, sizes::of, _ -> Set.of());
        this.table = table;
        this.search = search;
        this.lines = lines;
        this.customers = customers;
    }

    public Optional<OrderDetails> find(long id) {
        return lookups.submit(id);
    }

    public OrderDetails get(long id) {
        return find(id).orElseThrow(() -> Problem.notFound("order"));
    }

    /** Another customer's order is as unknown as one that does not exist. */
    public OrderDetails getOwn(Caller caller, long id) {
        return Optional.of(get(id))
                .filter(order -> order.customerId() == caller.id()
                        || lists.call(() -> customers.actsFor(caller.id(), order.customerId())))
                .orElseThrow(() -> Problem.notFound("order"));
    }

    public Page<OrderDetails> listOwn(Caller caller, @Nullable OrderStatus status, Paging paging) {
        return listOf(
                lists.call(() -> customers.withGuests(caller.id())), new OrderFilter(status, null, null, null), paging);
    }

    public Page<OrderDetails> list(OrderFilter filter, Paging paging) {
        return listOf(filter.customerId() == null ? List.of() : List.of(filter.customerId()), filter, paging);
    }

    /** @param customerIds none for everyone's */
    public Page<OrderDetails> listOf(List<Long> customerIds, OrderFilter filter, Paging paging) {
        Page<OrderSearch.Hit> hits = paging.toPage(
                lists.call(() -> search.find(customerIds, filter, paging)),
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

    public List<OrderDetails> firstOf(List<Long> ids) {
        Map<Long, Integer> sizes = lines.counts(ids);
        AtomicInteger total = new AtomicInteger();
        return findAll(ids.stream()
                        .takeWhile(id -> total.addAndGet(sizes.getOrDefault(id, 0)) <= MAX_PAGE_LINES)
                        .toList())
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }

    private List<Optional<OrderDetails>> findAll(List<Long> ids) {
        Map<Long, Order> found = table.read(ids);
        return ids.stream()
                .map(id -> Optional.ofNullable(found.get(id)).map(Order::details))
                .toList();
    }
}
