package dev.hotcart.order.fulfilment;

import static java.util.Objects.requireNonNull;

import dev.hotcart.common.Problem;
import dev.hotcart.common.Shop;
import dev.hotcart.common.capacity.RowsLocked;
import dev.hotcart.customer.Customers;
import dev.hotcart.order.Fulfilment;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.Tracking;
import dev.hotcart.order.domain.Order;
import dev.hotcart.order.lifecycle.OrderTransactions;
import dev.hotcart.order.payment.Refunds;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.springframework.stereotype.Service;

@Service
class Shipper implements Fulfilment {
    private final OrderTransactions transactions;
    private final ShipmentNumbers numbers;
    private final Refunds refunds;
    private final Customers customers;
    private final Shop shop;
    private final Clock clock;

    Shipper(
            OrderTransactions transactions,
            ShipmentNumbers numbers,
            Refunds refunds,
            Customers customers,
            Shop shop,
            Clock clock) {
        this.transactions = transactions;
        this.numbers = numbers;
        this.refunds = refunds;
        this.customers = customers;
        this.shop = shop;
        this.clock = clock;
    }

    OrderDetails shipOne(long id, Tracking tracking, long byId) {
        return transactions.changeOne(id, order -> {
            if (shipLocked(Map.of(id, order), Map.of(id, tracking), byId).get(id) instanceof Refused(Problem reason)) {
                throw reason;
            }
            return order.details();
        });
    }

    @Override
    public Map<Long, Result> ship(Map<Long, Tracking> parcels, long byId) {
        try {
            return transactions.change(parcels.keySet(), orders -> shipLocked(orders, parcels, byId));
        } catch (RowsLocked locked) {
            Map<Long, Tracking> others = new HashMap<>(parcels);
            if (!others.keySet().removeAll(locked.keys())) {
                throw locked;
            }
            Map<Long, Result> results = others.isEmpty() ? new HashMap<>() : ship(others, byId);
            parcels.keySet()
                    .forEach(id -> results.putIfAbsent(
                            id,
                            new Refused(
                                    Problem.conflict("unavailable", "The order is locked for now. Try it again."))));
            return results;
        }
    }

    @Override
    public <T> T withLocked(long orderId, Function<LockedOrder, T> work) {
        return transactions.changeOne(
                orderId,
                order -> work.apply(new LockedOrder() {
                    @Override
                    public OrderDetails details() {
                        return order.details();
                    }

                    @Override
                    public long refund(SortedMap<String, Long> units, boolean restock, long byId) {
                        return refunds.refundUnits(order, units, restock, byId);
                    }
                }));
    }

    private Map<Long, Result> shipLocked(Map<Long, Order> orders, Map<Long, Tracking> parcels, long byId) {
        Instant now = clock.instant();
        // A repeat must not bring an erased number back. Under the order's lock, no erasure is half done.
        Set<Long> erased = customers.erasedAmong(orders.values().stream()
                .map(order -> order.header().customerId())
                .toList());
        Map<Long, Result> results = new HashMap<>();
        numbers.use(shop.dayOf(now), nextNumber -> {
            for (long id : new TreeSet<>(parcels.keySet())) {
                try {
                    Order order = Optional.ofNullable(orders.get(id)).orElseThrow(() -> Problem.notFound("order"));
                    Tracking tracking = erased.contains(order.header().customerId())
                            ? Tracking.NONE
                            : requireNonNull(parcels.get(id));
                    results.put(id, order.ship(nextNumber, tracking, byId, now));
                } catch (Problem refusal) {
                    results.put(id, new Refused(refusal));
                }
            }
        });
        return results;
    }
}
