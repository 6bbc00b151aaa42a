package dev.hotcart.order;

import dev.hotcart.order.payment.PaymentNotice;
import dev.hotcart.order.payment.Payments;
import dev.hotcart.order.payment.RefundReports;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Where a {@link PaymentProvider} reports payments and refunds. Every report is safe to repeat, and to make late. */
@Service
public class ProviderPayments {
    /** @param refunds oldest first */
    public record Payment(String paymentId, long amount, String currency, List<Refund> refunds) {}

    /**
     * @param attempt from 0. A failure ends an attempt, and a report about an earlier one changes nothing
     * @param reference the provider's id of the refund that settled it
     */
    public record Refund(
            long id,
            long amount,
            State state,
            int attempt,
            @Nullable String reference) {
        public enum State {
            TO_SEND,
            /** Due, but not to be sent until someone asks for that. */
            FAILED,
            SETTLED
        }
    }

    private final Payments payments;
    private final RefundReports refunds;

    ProviderPayments(Payments payments, RefundReports refunds) {
        this.payments = payments;
        this.refunds = refunds;
    }

    /** Money that pays for nothing becomes a refund that is due. Call it outside any transaction. */
    public void receive(String paymentId, long orderId, long amount, String currency) {
        payments.receive(new PaymentNotice(paymentId, Long.toString(orderId), amount, currency));
    }

    public Optional<Payment> find(String paymentId) {
        return refunds.find(paymentId);
    }

    public void settle(String paymentId, Refund refund, String reference) {
        refunds.settle(paymentId, refund, reference);
    }

    /** The refund is due again, also if it had been settled. */
    public void fail(String paymentId, Refund refund, String reason) {
        refunds.fail(paymentId, refund, reason);
    }

    /** Records a refund that was made at the provider, as far as the payment's order has that much left. */
    public void recordOutsideRefund(String paymentId, String reference, long amount) {
        refunds.recordOutside(paymentId, reference, amount);
    }
}
