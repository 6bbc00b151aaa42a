package dev.hotcart.order.payment;

import static java.util.Objects.requireNonNull;

import dev.hotcart.common.Problem;
import dev.hotcart.common.Sha256;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.order.RefundEvent;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Records that a refund's money has gone back. A repeat changes nothing. */
@Service
class Settlements {

    private final Transactions transactions;
    private final PaymentLocks payments;
    private final PartRefunds parts;
    private final MoneyReader reader;
    private final RefundEvents events;

    Settlements(
            Transactions transactions,
            PaymentLocks payments,
            PartRefunds parts,
            MoneyReader reader,
            RefundEvents events) {
        this.transactions = transactions;
        this.payments = payments;
        this.parts = parts;
        this.reader = reader;
        this.events = events;
    }

    Refund byAdmin(long refundId) {
        Refund refund = reader.refund(refundId);
        if (refund.status() == RefundStatus.DUE) {
            settle(requireNonNull(refund.paymentId()), refundId, null);
        }
        return reader.refund(refundId);
    }

    /** Without the id of one of the shop's refunds, it settles the payment's oldest that is due. */
    void byProvider(String paymentId, Optional<Long> refundId, String messageId) {
        settle(paymentId, refundId.flatMap(reader::findRefund).map(Refund::id).orElse(null), Sha256.hexOf(messageId));
    }

    void settle(String paymentId, @Nullable Long refundId, @Nullable String message) {
        transactions.run(() -> {
            Payment payment = payments.withId(paymentId).orElseThrow(() -> Problem.notFound("payment"));
            if (!payment.isRefund()) {
                settlePart(payment, refundId, message);
            } else if (refundId == null || refundId == payment.id()) {
                payment.settleRefund().ifPresent(event -> events.publish(payment, event));
            } else {
                throw Problem.notFound("refund of this payment");
            }
        });
    }

    private void settlePart(Payment payment, @Nullable Long refundId, @Nullable String message) {
        long orderId = payment.paidOrderId().orElseThrow();
        List<PartRefunds.State> all = parts.of(orderId);
        if (all.isEmpty()) {
            throw Problem.conflict("no-refund-due", "This payment pays for an order. Refund the order first.");
        }
        List<PartRefunds.State> meant = all.stream()
                .filter(part -> refundId == null || refundId == part.id())
                .toList();
        if (meant.isEmpty()) {
            throw Problem.notFound("refund of this payment");
        }
        if (message != null && meant.stream().anyMatch(part -> message.equals(part.settledBy()))) {
            return;
        }
        Optional<PartRefunds.State> due =
                meant.stream().filter(part -> part.status() == RefundStatus.DUE).findFirst();
        // A message that an admin forestalled is remembered too, or its repeat could settle a later refund.
        due.or(() -> meant.stream().filter(part -> part.settledBy() == null).findFirst())
                .ifPresent(part -> parts.settle(part.id(), message));
        due.ifPresent(part -> events.publish(
                payment, new RefundEvent.Settled(payment.paymentId(), Long.toString(orderId), part.id())));
    }
}
