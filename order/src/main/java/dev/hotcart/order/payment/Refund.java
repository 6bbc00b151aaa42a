package dev.hotcart.order.payment;

import static java.util.Objects.requireNonNull;

import dev.hotcart.order.ProviderPayments;
import dev.hotcart.order.RefundEvent;
import dev.hotcart.order.RefundReason;
import org.jspecify.annotations.Nullable;

/**
 * Money that must go back, and how far that has got. Each verb returns the next state.
 *
 * @param paymentId null only if the order was free
 * @param settledBy the hash of the provider's message, so that its repeat does not settle the next refund too
 * @param failure set from a failure until someone asks for another try
 * @param reference the provider's id of the refund that settled it
 */
record Refund(
        long id,
        @Nullable String paymentId,
        String orderId,
        long amount,
        String currency,
        RefundReason reason,
        RefundStatus status,
        @Nullable String settledBy,
        int failures,
        @Nullable String failure,
        @Nullable String reference) {

    private static final int MAX_FAILURE_LENGTH = 400;

    static Refund due(
            long id, @Nullable String paymentId, String orderId, long amount, String currency, RefundReason reason) {
        return new Refund(id, paymentId, orderId, amount, currency, reason, RefundStatus.DUE, null, 0, null, null);
    }

    boolean isDue() {
        return status == RefundStatus.DUE;
    }

    Refund settled() {
        return next(RefundStatus.SETTLED, settledBy, failures, null, reference);
    }

    Refund settledByMessage(String messageHash) {
        return next(RefundStatus.SETTLED, messageHash, failures, null, reference);
    }

    Refund settledAs(String providersId) {
        return next(RefundStatus.SETTLED, settledBy, failures, null, providersId);
    }

    Refund failed(String why) {
        return next(
                RefundStatus.DUE,
                settledBy,
                failures + 1,
                why.substring(0, Math.min(why.length(), MAX_FAILURE_LENGTH)),
                null);
    }

    Refund retried() {
        return next(RefundStatus.DUE, settledBy, failures, null, null);
    }

    RefundEvent.Due dueEvent() {
        return new RefundEvent.Due(requireNonNull(paymentId), orderId, amount, currency, reason, id);
    }

    ProviderPayments.Refund asProviderSeesIt() {
        ProviderPayments.Refund.State state = !isDue()
                ? ProviderPayments.Refund.State.SETTLED
                : failure == null ? ProviderPayments.Refund.State.TO_SEND : ProviderPayments.Refund.State.FAILED;
        return new ProviderPayments.Refund(id, amount, state, failures, reference);
    }

    private Refund next(
            RefundStatus now,
            @Nullable String message,
            int failed,
            @Nullable String why,
            @Nullable String providersId) {
        return new Refund(id, paymentId, orderId, amount, currency, reason, now, message, failed, why, providersId);
    }
}
