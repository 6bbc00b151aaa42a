package dev.hotcart.order.payment;

import dev.hotcart.common.Caller;
import dev.hotcart.common.Ids;
import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.GroupCommit;
import dev.hotcart.common.capacity.GroupCommits;
import dev.hotcart.customer.Customers;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.RefundReason;
import dev.hotcart.order.domain.Order;
import dev.hotcart.order.lifecycle.OrderSizes;
import dev.hotcart.order.lifecycle.OrderTransactions;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.Outbox;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.springframework.stereotype.Service;

/** Records every payment exactly once, in batches. None is ever refused: what pays for nothing becomes a refund. */
@Service
class Payments {

    /** @param noticeFor gets the order, if it exists, and says what has been paid for it, if anything */
    private record Request(long orderId, Function<Optional<Order>, Optional<PaymentNotice>> noticeFor) {}

    private final GroupCommit<Request, Optional<Order>> batches;
    private final OrderTransactions transactions;
    private final PaymentTable payments;
    private final RefundTable refunds;
    private final Outbox outbox;
    private final Ids ids;
    private final Clock clock;
    private final Customers customers;

    Payments(
            GroupCommits groupCommits,
            OrderSizes sizes,
            OrderTransactions transactions,
            PaymentTable payments,
            RefundTable refunds,
            Outbox outbox,
            Ids ids,
            Customers customers,
            Clock clock) {
        this.customers = customers;
        this.batches = groupCommits.start(
                "payments",
                this::receiveAll,
                request -> sizes.of(request.orderId()),
                request -> Set.of(request.orderId()));
        this.transactions = transactions;
        this.payments = payments;
        this.refunds = refunds;
        this.outbox = outbox;
        this.ids = ids;
        this.clock = clock;
    }

    void receive(PaymentNotice notice) {
        batches.submit(new Request(notice.numericOrderId().orElse(0L), _ -> Optional.of(notice)));
    }

    /** Pays exactly the total of one of the caller's orders. */
    OrderDetails receiveFromDemo(Caller caller, long orderId) {
        Predicate<OrderDetails> isOwn = order -> customers.actsFor(caller.id(), order.customerId());
        Request request = new Request(
                orderId,
                found -> found.map(Order::details)
                        .filter(isOwn)
                        .filter(order -> order.total() > 0)
                        .map(order -> new PaymentNotice(
                                "demo-" + orderId, Long.toString(orderId), order.total(), order.currency())));
        return batches.submit(request).map(Order::details).filter(isOwn).orElseThrow(() -> Problem.notFound("order"));
    }

    /** Returns each request's order as the batch left it. */
    private List<Optional<Order>> receiveAll(List<Request> requests) {
        return transactions.change(requests.stream().map(Request::orderId).toList(), orders -> {
            Function<Request, Optional<Order>> orderOf = request -> Optional.ofNullable(orders.get(request.orderId()));
            record(
                    requests.stream()
                            .flatMap(request -> request.noticeFor().apply(orderOf.apply(request)).stream())
                            .toList(),
                    orders);
            return requests.stream().map(orderOf).toList();
        });
    }

    private void record(List<PaymentNotice> notices, Map<Long, Order> orders) {
        Instant now = clock.instant();
        Set<String> known = payments.knownAmong(
                notices.stream().map(PaymentNotice::paymentId).toList());
        List<Payment> received = new ArrayList<>();
        List<Refund> due = new ArrayList<>();
        for (PaymentNotice notice : notices) {
            if (known.add(notice.paymentId())) {
                long id = ids.next();
                String currency = notice.currency().toUpperCase(Locale.ROOT);
                Order order = notice.numericOrderId().map(orders::get).orElse(null);
                Optional<RefundReason> refusal = order == null
                        ? Optional.of(RefundReason.UNKNOWN_ORDER)
                        : order.pay(notice.amount(), currency, now);
                Long paidOrderId = order != null && refusal.isEmpty() ? order.id() : null;
                received.add(new Payment(
                        id, notice.paymentId(), notice.orderId(), paidOrderId, notice.amount(), currency, now));
                refusal.ifPresent(reason -> due.add(
                        Refund.due(id, notice.paymentId(), notice.orderId(), notice.amount(), currency, reason)));
            }
        }
        payments.insert(received);
        refunds.insert(
                due.stream()
                        .map(refund -> new RefundTable.NewRefund(refund, null, RefundTable.Origin.THE_SHOP))
                        .toList(),
                now);
        outbox.publish(due.stream()
                .map(Refund::dueEvent)
                .map(event -> new Change(event.paymentId(), 1, now, event))
                .toList());
    }
}
