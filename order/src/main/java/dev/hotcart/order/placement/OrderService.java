package dev.hotcart.order.placement;

import static java.util.stream.Collectors.toMap;

import dev.hotcart.common.Caller;
import dev.hotcart.common.Created;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.OrderTerms;
import dev.hotcart.order.Orders;
import dev.hotcart.order.lifecycle.OrderFilter;
import dev.hotcart.order.lifecycle.OrderReader;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

@Service
class OrderService implements Orders {

    private final Checkout checkout;
    private final OrderReader reader;
    private final PlacedOrders placed;

    OrderService(Checkout checkout, OrderReader reader, PlacedOrders placed) {
        this.checkout = checkout;
        this.reader = reader;
        this.placed = placed;
    }

    @Override
    public Page<OrderDetails> list(@Nullable Instant from, @Nullable Instant to, Paging paging) {
        return reader.list(new OrderFilter(null, null, from, to), paging);
    }

    @Override
    public Page<OrderDetails> waitingToShip(Paging paging) {
        return reader.list(new OrderFilter(OrderStatus.PAID, null, null, null), paging);
    }

    @Override
    public List<OrderDetails> firstOf(List<Long> ids) {
        return reader.firstOf(ids);
    }

    @Override
    public OrderDetails getOwn(Caller caller, long id) {
        return reader.getOwn(caller, id);
    }

    @Override
    public Optional<OrderDetails> find(long id) {
        return reader.find(id);
    }

    @Override
    public Created<OrderDetails> placeFromCart(
            IdempotencyKey key, OrderTerms terms, Map<String, Integer> quantities, UUID cartRevision) {
        return checkout.place(OrderRequest.fromCart(key, terms, quantities, cartRevision));
    }

    @Override
    public Optional<Created<OrderDetails>> findFromCart(IdempotencyKey key, OrderTerms terms) {
        OrderRequest retry = OrderRequest.fromCart(key, terms, Map.of(), UUID.randomUUID());
        return placed.find(List.of(key), List.of()).underKey(retry).map(outcome -> checkout.answer(retry, outcome));
    }

    @Override
    public Map<UUID, OrderDetails> madeFrom(List<UUID> cartRevisions) {
        return placed.find(List.of(), cartRevisions).idsByCartRevision().entrySet().stream()
                .collect(toMap(Map.Entry::getKey, made -> reader.get(made.getValue())));
    }
}
