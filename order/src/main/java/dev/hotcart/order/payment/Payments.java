package dev.hotcart.order.payment;

import dev.hotcart.common.Ids;
import dev.hotcart.common.capacity.RightOfWay;
import dev.hotcart.order.lifecycle.LineTotals;
import dev.hotcart.order.lifecycle.OrderBatcher;
import dev.hotcart.order.lifecycle.OrderTransactions;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.Outbox;
import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Service;

/** Records every payment exactly once, in batches. None is ever refused: what pays for nothing becomes a refund. */
@Service
public class Payments implements AutoCloseable {

    private final OrderBatcher<PaymentNotice, Boolean> queue;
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
        queue.submit(notice.numericOrderId().orElse(0L), notice);
    }

    /** Answers, for each notice, whether it was news. */
    private List<Boolean> receiveAll(List<PaymentNotice> notices) {
        return transactions.change(
                notices.stream()
                        .flatMap(notice -> notice.numericOrderId().stream())
                        .toList(),
                orders -> {
                    Set<String> known = new HashSet<>(
                            entities.createQuery("select paymentId from Payment where paymentId in :ids", String.class)
                                    .setParameter(
                                            "ids",
                                            notices.stream()
                                                    .map(PaymentNotice::paymentId)
                                                    .toList())
                                    .getResultList());
                    List<Change> refunds = new ArrayList<>();
                    List<Boolean> news = new ArrayList<>();
                    for (PaymentNotice notice : notices) {
                        news.add(known.add(notice.paymentId()));
                        if (news.getLast()) {
                            Payment payment = new Payment(ids.next(), notice, clock.instant());
                            payment.applyTo(notice.numericOrderId()
                                            .map(orders::get)
                                            .orElse(null))
                                    .ifPresent(refunds::add);
                            entities.persist(payment);
                        }
                    }
                    outbox.publish(refunds);
                    return news;
                });
    }

    @Override
    public void close() {
        queue.close();
    }
}
