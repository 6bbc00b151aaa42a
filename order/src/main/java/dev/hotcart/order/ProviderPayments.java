package dev.hotcart.order;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a {@link PaymentProvider} reports payments and refunds. Every report is safe to repeat, and to make late. */
public interface ProviderPayments {
    /** @param refunds oldest first */
    record Payment(String paymentId, long amount, String currency, List<Refund> refunds) {}

    /**
     * @param attempt from 0. A failure ends an attempt, and a report about an earlier one changes nothing
     * @param reference the provider's id of the refund that settled it
     */
    record Refund(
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

    /** Money that pays for nothing becomes a refund that is due. Call it outside any transaction. */
    void receive(String paymentId, long orderId, long amount, String currency);

    Optional<Payment> find(String paymentId);

    void settle(String paymentId, Refund refund, String reference);

    /** The refund is due again, also if it had been settled. */
    void fail(String paymentId, Refund refund, String reason);

    /** Records a refund that was made at the provider, as far as the payment's order has that much left. */
    void recordOutsideRefund(String paymentId, String reference, long amount);

    /** A dispute that has ended stays so. One that is lost is recorded as a refund of {@code amount}. */
    void recordDispute(String paymentId, String reference, DisputeStatus status, long amount);
}
