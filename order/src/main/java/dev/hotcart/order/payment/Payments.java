package dev.hotcart.order.payment;

import dev.hotcart.common.Caller;
import dev.hotcart.common.Ids;
import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.RightOfWay;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.lifecycle.LineTotals;
import dev.hotcart.order.lifecycle.Order;
import dev.hotcart.order.lifecycle.OrderBatcher;
import dev.hotcart.order.lifecycle.OrderTransactions;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.Outbox;
import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.springframework.stereotype.Service;

/** Records every payment exactly once, in batches. None is ever refused: what pays for nothing becomes a refund. */
@Service
public class Payments implements AutoCloseable {

    /** @param noticeFor gets the order, if it exists, and says what has been paid for it, if anything */
    private record Request(long orderId, Function<Optional<Order>, Optional<PaymentNotice>> noticeFor) {}

    private final OrderBatcher<Request, Optional<OrderDetails>> queue;
    private final EntityManager entities;
    private final OrderTransactions transactions;
    private final Outbox outbox;
    private final Ids ids;
    private final Clock clock;

    Payments(
            EntityManager entities,
            OrderTransactions transactions,
            LineTotals lines,
            RightOfWay rightOfWay,
            Outbox outbox,
            Ids ids,
            Clock clock) {
        this.queue = new OrderBatcher<>("payments", lines, rightOfWay, this::receiveAll);
        this.entities = entities;
        this.transactions = transactions;
        this.outbox = outbox;
        this.ids = ids;
        this.clock = clock;
    }

    public void receive(PaymentNotice notice) {
        long orderId = notice.numericOrderId().orElse(0L);
        queue.submit(orderId, new Request(orderId, _ -> Optional.of(notice)));
    }

    /** Pays exactly the total of one of the caller's orders. */
    OrderDetails receiveFromDemo(Caller caller, long orderId) {
        Request request = new Request(
                orderId,
                found -> found.map(Order::details)
                        .filter(order -> order.customerId() == caller.id() && order.total() > 0)
                        .map(order -> new PaymentNotice(
                                "demo-" + orderId, Long.toString(orderId), order.total(), order.currency())));
        return queue.submit(orderId, request)
                .filter(order -> order.customerId() == caller.id())
                .orElseThrow(() -> Problem.notFound("order"));
    }

    /** Returns each request's order as the batch left it. */
    private List<Optional<OrderDetails>> receiveAll(List<Request> requests) {
        return transactions.change(requests.stream().map(Request::orderId).toList(), orders -> {
            Function<Request, Optional<Order>> orderOf = request -> Optional.ofNullable(orders.get(request.orderId()));
            record(
                    requests.stream()
                            .flatMap(request -> request.noticeFor().apply(orderOf.apply(request)).stream())
                            .toList(),
                    orders);
            return requests.stream()
                    .map(request -> orderOf.apply(request).map(Order::details))
                    .toList();
        });
    }

    private void record(List<PaymentNotice> notices, Map<Long, Order> orders) {
        Set<String> known = new HashSet<>(entities.createQuery(
                        "select paymentId from Payment where paymentId in :ids", String.class)
                .setParameter(
                        "ids", notices.stream().map(PaymentNotice::paymentId).toList())
                .getResultList());
        List<Change> refunds = new ArrayList<>();
        for (PaymentNotice notice : notices) {
            if (known.add(notice.paymentId())) {
                Payment payment = new Payment(ids.next(), notice, clock.instant());
                payment.applyTo(notice.numericOrderId().map(orders::get).orElse(null))
                        .ifPresent(refunds::add);
                entities.persist(payment);
            }
        }
        outbox.publish(refunds);
    }

    @Override
    public void close() {
        queue.close();
    }
}
