package dev.hotcart.order.lifecycle;

import dev.hotcart.common.Caller;
import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.GroupCommit;
import dev.hotcart.common.capacity.GroupCommits;
import dev.hotcart.customer.Customers;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.domain.Order;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Service;

/** Cancels in batches, because each one writes to the same hot stock row as checkout. */
@Service
public class Cancellations {
    private record Request(long orderId, long byId, boolean anyonesOrder) {}

    private final GroupCommit<Request, Optional<OrderDetails>> queue;
    private final OrderTransactions transactions;
    private final Clock clock;
    private final Customers customers;

    Cancellations(
            OrderTransactions transactions,
            GroupCommits groupCommits,
            OrderSizes sizes,
            Customers customers,
            Clock clock) {
        this.customers = customers;
        this.queue = groupCommits.start(
                "cancellations",
                this::cancelAll,
                request -> sizes.of(request.orderId()),
                request -> Set.of(request.orderId()));
        this.transactions = transactions;
        this.clock = clock;
    }

    OrderDetails cancelOwn(Caller customer, long orderId) {
        return cancel(new Request(orderId, customer.id(), false));
    }

    public OrderDetails cancelAny(Caller staff, long orderId) {
        return cancel(new Request(orderId, staff.id(), true));
    }

    /** An order that the shop closed first is answered as it is: the caller has what they wanted. */
    private OrderDetails cancel(Request request) {
        OrderDetails order = queue.submit(request).orElseThrow(() -> Problem.notFound("order"));
        if (order.status() != OrderStatus.CANCELLED && order.status() != OrderStatus.CLOSED) {
            throw Order.wrongStatus(order.status(), "cancelled");
        }
        return order;
    }

    private List<Optional<OrderDetails>> cancelAll(List<Request> requests) {
        return transactions.change(
                requests.stream().map(Request::orderId).toList(),
                orders -> requests.stream()
                        .map(request -> {
                            Optional<Order> allowed = Optional.ofNullable(orders.get(request.orderId()))
                                    .filter(order -> request.anyonesOrder()
                                            || customers.actsFor(
                                                    request.byId(),
                                                    order.header().customerId()));
                            allowed.ifPresent(order -> order.cancel(request.byId(), clock.instant()));
                            return allowed.map(Order::details);
                        })
                        .toList());
    }
}
