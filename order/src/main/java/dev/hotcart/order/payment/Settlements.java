package dev.hotcart.order.payment;

import static java.util.Objects.requireNonNull;

import dev.hotcart.common.Problem;
import dev.hotcart.common.Sha256;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.order.RefundEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.stereotype.Service;

/** Follows a refund from due to settled. Each change is safe to repeat. */
@Service
class Settlements {

    private final Transactions transactions;
    private final PaymentTable payments;
    private final RefundTable refunds;
    private final MoneyReader reader;

    Settlements(Transactions transactions, PaymentTable payments, RefundTable refunds, MoneyReader reader) {
        this.transactions = transactions;
        this.payments = payments;
        this.refunds = refunds;
        this.reader = reader;
    }

    RefundDetails byAdmin(long refundId) {
        return changeForAdmin(refundId, refund -> save(refund, refund.settled()));
    }

    /** Only one that has failed is sent again. */
    RefundDetails retry(long refundId) {
        return changeForAdmin(refundId, refund -> {
            if (refund.isDue() && refund.failure() != null) {
                refunds.update(refund.retried());
                payments.publish(requireNonNull(refund.paymentId()), refund.dueEvent());
            }
        });
    }

    /** Without the id of one of the shop's refunds, it settles the payment's oldest that is due. */
    void byWebhook(String paymentId, Optional<Long> refundId, String messageId) {
        Optional<Long> wanted = refundId.flatMap(reader::findRefund).map(RefundDetails::id);
        String message = Sha256.hexOf(messageId);
        transactions.run(() -> {
            List<Refund> all = lockRefundsOf(paymentId);
            if (all.isEmpty()) {
                throw Problem.conflict("no-refund-due", "This payment pays for an order. Refund the order first.");
            }
            List<Refund> meant = all.stream()
                    .filter(refund -> wanted.isEmpty() || wanted.get() == refund.id())
                    .toList();
            if (meant.isEmpty()) {
                throw Problem.notFound("refund of this payment");
            }
            if (meant.stream().noneMatch(refund -> message.equals(refund.settledBy()))) {
                // A message that an admin forestalled is remembered too, or its repeat could settle a later refund.
                meant.stream()
                        .filter(Refund::isDue)
                        .findFirst()
                        .or(() -> meant.stream()
                                .filter(refund -> refund.settledBy() == null)
                                .findFirst())
                        .ifPresent(refund -> save(refund, refund.settledByMessage(message)));
            }
        });
    }

    /** Runs the change under its payment's lock. */
    void change(String paymentId, long refundId, Consumer<Refund> change) {
        transactions.run(() -> lockRefundsOf(paymentId).stream()
                .filter(refund -> refund.id() == refundId)
                .forEach(change));
    }

    /** @param settled what {@code refund} has become */
    void save(Refund refund, Refund settled) {
        refunds.update(settled);
        if (refund.isDue()) {
            String paymentId = requireNonNull(refund.paymentId());
            payments.publish(paymentId, new RefundEvent.Settled(paymentId, refund.orderId(), refund.id()));
        }
    }

    private RefundDetails changeForAdmin(long refundId, Consumer<Refund> change) {
        Optional.ofNullable(reader.refund(refundId).paymentId())
                .ifPresent(paymentId -> change(paymentId, refundId, change));
        return reader.refund(refundId);
    }

    private List<Refund> lockRefundsOf(String paymentId) {
        return refunds.of(payments.lock(paymentId)
                .orElseThrow(() -> Problem.notFound("payment"))
                .paymentId());
    }
}
