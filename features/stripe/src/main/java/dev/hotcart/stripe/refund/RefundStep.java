package dev.hotcart.stripe.refund;

import dev.hotcart.order.ProviderPayments;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The next thing to do so that a payment's refunds are the same in the shop and at Stripe. */
sealed interface RefundStep {
    record Settle(ProviderPayments.Refund refund, String reference) implements RefundStep {}

    record Fail(ProviderPayments.Refund refund, String reason) implements RefundStep {}

    record RecordOutside(StripeRefund refund) implements RefundStep {}

    /** @param amount less than the refund's, if part of the payment has gone back through the dashboard */
    record Send(ProviderPayments.Refund refund, long amount) implements RefundStep {}

    /** @param passedOver outside refunds for which the order has nothing left */
    static Optional<RefundStep> next(ProviderPayments.Payment ours, List<StripeRefund> theirs, Set<String> passedOver) {
        List<StripeRefund> outside = theirs.stream()
                .filter(refund -> refund.label() == null && refund.status() == StripeRefund.Status.SUCCEEDED)
                .toList();
        return ours.refunds().stream()
                .flatMap(refund -> theirs.stream()
                        .filter(each -> each.standsFor(refund))
                        .flatMap(each -> follow(refund, each).stream()))
                .findFirst()
                .or(() -> outside.stream()
                        .filter(refund -> !passedOver.contains(refund.id())
                                && ours.refunds().stream().noneMatch(refund::standsFor))
                        .findFirst()
                        .map(refund -> adopt(refund, ours)))
                .or(() -> ours.refunds().stream()
                        .filter(refund -> theirs.stream().noneMatch(each -> each.standsFor(refund)))
                        .flatMap(refund -> begin(refund, ours, theirs, outside).stream())
                        .findFirst());
    }

    private static Optional<RefundStep> follow(ProviderPayments.Refund ours, StripeRefund theirs) {
        boolean isSettled = ours.state() == ProviderPayments.Refund.State.SETTLED;
        boolean wentAnotherWay = isSettled && ours.reference() == null;
        return switch (theirs.status()) {
            case PENDING -> Optional.empty();
            case SUCCEEDED ->
                isSettled && !wentAnotherWay ? Optional.empty() : Optional.of(new Settle(ours, theirs.id()));
            case FAILED -> wentAnotherWay ? Optional.empty() : Optional.of(new Fail(ours, theirs.failure()));
        };
    }

    /** Whoever sends a failed refund's amount by hand means that refund, also if they have marked it as settled already. */
    private static RefundStep adopt(StripeRefund outside, ProviderPayments.Payment ours) {
        return ours.refunds().stream()
                .filter(refund ->
                        refund.attempt() > 0 && refund.reference() == null && refund.amount() == outside.amount())
                .filter(refund -> refund.state() != ProviderPayments.Refund.State.TO_SEND)
                .findFirst()
                .<RefundStep>map(refund -> new Settle(refund, outside.id()))
                .orElseGet(() -> new RecordOutside(outside));
    }

    private static Optional<RefundStep> begin(
            ProviderPayments.Refund refund,
            ProviderPayments.Payment ours,
            List<StripeRefund> theirs,
            List<StripeRefund> outside) {
        long back = sumOf(theirs, StripeRefund.Status.SUCCEEDED);
        long pending = sumOf(theirs, StripeRefund.Status.PENDING);
        if (refund.state() != ProviderPayments.Refund.State.SETTLED && back >= ours.amount()) {
            // All has gone back: through the dashboard, or in earlier refunds that were rounded up.
            return Stream.concat(outside.stream(), theirs.stream())
                    .filter(sent -> sent.status() == StripeRefund.Status.SUCCEEDED)
                    .findFirst()
                    .map(sent -> new Settle(refund, sent.id()));
        }
        long room = ours.amount() - back - pending;
        // A pending refund may yet fail and leave more room.
        boolean canSend = room >= refund.amount() || (room > 0 && pending == 0);
        return refund.state() == ProviderPayments.Refund.State.TO_SEND && canSend
                ? Optional.of(new Send(refund, Math.min(room, refund.amount())))
                : Optional.empty();
    }

    static long sumOf(List<StripeRefund> refunds, StripeRefund.Status status) {
        return refunds.stream()
                .filter(refund -> refund.status() == status)
                .mapToLong(StripeRefund::amount)
                .sum();
    }
}
