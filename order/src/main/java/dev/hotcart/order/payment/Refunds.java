package dev.hotcart.order.payment;

import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Transactions;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.RefundReason;
import dev.hotcart.order.lifecycle.OrderTransactions;
import dev.hotcart.outbox.Outbox;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;

@Service
public class Refunds {

    private final EntityManager entities;
    private final Transactions transactions;
    private final OrderTransactions orders;
    private final Outbox outbox;
    private final Clock clock;

    Refunds(EntityManager entities, Transactions transactions, OrderTransactions orders, Outbox outbox, Clock clock) {
        this.entities = entities;
        this.transactions = transactions;
        this.orders = orders;
        this.outbox = outbox;
        this.clock = clock;
    }

    /** The order's payment, which a free order does not have, becomes a refund that is due. */
    public OrderDetails refundOrder(long orderId, boolean restock) {
        return orders.changeOne(orderId, order -> {
            Instant now = clock.instant();
            order.refund(restock, now);
            lock("paidOrderId", orderId)
                    .flatMap(payment -> payment.refundFor(RefundReason.ORDER_REFUNDED, now))
                    .ifPresent(outbox::publish);
        });
    }

    void settle(String paymentId) {
        transactions.run(() -> lock("paymentId", paymentId)
                .orElseThrow(() -> Problem.notFound("payment"))
                .settleRefund(clock.instant())
                .ifPresent(outbox::publish));
    }

    Page<Refund> list(Collection<RefundStatus> statuses, Paging paging) {
        List<Payment> payments = entities.createQuery(
                        "from Payment where refundStatus in :statuses and id < :before order by id desc", Payment.class)
                .setParameter("statuses", statuses)
                .setParameter("before", paging.beforeId())
                .setMaxResults(paging.rowsToRead())
                .getResultList();
        return paging.toPage(payments, Payment::id).map(Payment::toRefund);
    }

    private Optional<Payment> lock(String uniqueField, Object value) {
        return Optional.ofNullable(
                entities.createQuery("from Payment where " + uniqueField + " = :value", Payment.class)
                        .setParameter("value", value)
                        .setLockMode(LockModeType.PESSIMISTIC_WRITE)
                        .getSingleResultOrNull());
    }
}
