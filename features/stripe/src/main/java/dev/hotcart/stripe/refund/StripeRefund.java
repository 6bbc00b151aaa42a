package dev.hotcart.stripe.refund;

import dev.hotcart.order.ProviderPayments;
import org.jspecify.annotations.Nullable;

/**
 * A refund as Stripe has it, in the shop's units.
 *
 * @param label which attempt at which of the shop's refunds it is; null if it was made elsewhere, as in the dashboard
 */
record StripeRefund(
        String id,
        long amount,
        Status status,
        String failure,
        @Nullable String label) {
    enum Status {
        PENDING,
        SUCCEEDED,
        FAILED;

        static Status of(String stripes) {
            return switch (stripes) {
                case "succeeded" -> SUCCEEDED;
                case "failed", "canceled" -> FAILED;
                default -> PENDING;
            };
        }
    }

    static String labelOf(ProviderPayments.Refund refund) {
        return refund.id() + "." + refund.attempt();
    }

    boolean standsFor(ProviderPayments.Refund refund) {
        return id.equals(refund.reference()) || labelOf(refund).equals(label);
    }
}
