package dev.hotcart.order.payment;

import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.order.ProviderPayments;
import dev.hotcart.order.RefundEvent;
import dev.hotcart.order.lifecycle.OrderTransactions;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.springframework.stereotype.Service;

/** Applies what a provider says about a payment's refunds. */
@Service
public class RefundReports {
    private final Transactions transactions;
    private final OrderTransactions orders;
    private final PaymentLocks payments;
    private final PartRefunds parts;
    private final Deliveries deliveries;
    private final Refunds refunds;
    private final Settlements settlements;
    private final RefundEvents events;
    private final MoneyReader reader;

    RefundReports(
            Transactions transactions,
            OrderTransactions orders,
            PaymentLocks payments,
            PartRefunds parts,
            Deliveries deliveries,
            Refunds refunds,
            Settlements settlements,
            RefundEvents events,
            MoneyReader reader) {
        this.transactions = transactions;
        this.orders = orders;
        this.payments = payments;
        this.parts = parts;
        this.deliveries = deliveries;
        this.refunds = refunds;
        this.settlements = settlements;
        this.events = events;
        this.reader = reader;
    }

    public Optional<ProviderPayments.Payment> find(String paymentId) {
        return transactions.call(() -> payments.withId(paymentId)
                .map(payment -> new ProviderPayments.Payment(
                        paymentId,
                        payment.amount(),
                        payment.currency(),
                        parts.allOf(payment).stream()
                                .map(this::asProviderSeesIt)
                                .toList())));
    }

    public void settle(String paymentId, ProviderPayments.Refund refund, String reference) {
        onAttempt(paymentId, refund, (_, delivery) -> {
            deliveries.save(paymentId, delivery.settledBy(reference));
            settlements.settle(paymentId, refund.id(), null);
        });
    }

    public void fail(String paymentId, ProviderPayments.Refund refund, String reason) {
        onAttempt(paymentId, refund, (payment, delivery) -> {
            boolean wasSettled = reader.refund(refund.id()).status() == RefundStatus.SETTLED;
            if (wasSettled && delivery.reference() == null) {
                // It went back by other means meanwhile.
                return;
            }
            if (payment.isRefund()) {
                payment.reopenRefund();
            } else {
                parts.reopen(refund.id());
            }
            deliveries.save(paymentId, delivery.failed(reason, wasSettled));
            events.publish(payment, new RefundEvent.Failed(paymentId, payment.namedOrderId(), refund.id(), reason));
        });
    }

    public void recordOutside(String paymentId, String reference, long amount) {
        // The order is locked before its payment, as everywhere.
        transactions
                .call(() -> payments.withId(paymentId).flatMap(Payment::paidOrderId))
                .ifPresent(orderId -> orders.changeOne(orderId, order -> {
                    boolean isNew = deliveries.ofPayment(paymentId).stream()
                            .noneMatch(known -> reference.equals(known.reference()));
                    Optional<Long> id = isNew ? refunds.recordSent(order, amount) : Optional.empty();
                    id.ifPresent(refundId -> {
                        deliveries.save(paymentId, deliveries.of(refundId).settledBy(reference));
                        settlements.settle(paymentId, refundId, null);
                    });
                    return id;
                }));
    }

    /** Only one that has failed is sent again. */
    Refund retry(long refundId) {
        String paymentId = reader.refund(refundId).paymentId();
        if (paymentId != null) {
            transactions.run(() -> {
                Payment payment = payments.withId(paymentId).orElseThrow();
                Refund refund = reader.refund(refundId);
                if (refund.failure() != null) {
                    deliveries.save(paymentId, deliveries.of(refundId).retried());
                    events.publish(
                            payment,
                            new RefundEvent.Due(
                                    paymentId,
                                    refund.orderId(),
                                    refund.amount(),
                                    refund.currency(),
                                    refund.reason(),
                                    refundId));
                }
            });
        }
        return reader.refund(refundId);
    }

    private void onAttempt(
            String paymentId, ProviderPayments.Refund refund, BiConsumer<Payment, Deliveries.Delivery> change) {
        transactions.run(() -> {
            Payment payment = payments.withId(paymentId).orElseThrow();
            Deliveries.Delivery delivery = deliveries.of(refund.id());
            if (delivery.failures() == refund.attempt()) {
                change.accept(payment, delivery);
            }
        });
    }

    private ProviderPayments.Refund asProviderSeesIt(PartRefunds.State refund) {
        Deliveries.Delivery delivery = deliveries.of(refund.id());
        ProviderPayments.Refund.State state = refund.status() == RefundStatus.SETTLED
                ? ProviderPayments.Refund.State.SETTLED
                : delivery.failure() == null
                        ? ProviderPayments.Refund.State.TO_SEND
                        : ProviderPayments.Refund.State.FAILED;
        return new ProviderPayments.Refund(
                refund.id(), refund.amount(), state, delivery.failures(), delivery.reference());
    }
}
