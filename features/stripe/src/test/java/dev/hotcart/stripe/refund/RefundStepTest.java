package dev.hotcart.stripe.refund;

import static dev.hotcart.order.ProviderPayments.Refund.State.FAILED;
import static dev.hotcart.order.ProviderPayments.Refund.State.SETTLED;
import static dev.hotcart.order.ProviderPayments.Refund.State.TO_SEND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.order.ProviderPayments;
import dev.hotcart.order.ProviderPayments.Refund;
import dev.hotcart.stripe.refund.StripeRefund.Status;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The payment is of 1000. */
class RefundStepTest {

    private static final Refund DUE = new Refund(1, 400, TO_SEND, 0, null);

    @Test
    void aRefundIsSentOnceAndThenFollowed() {
        assertThat(next(DUE)).contains(new RefundStep.Send(DUE, 400));
        assertThat(next(DUE, sentFor(DUE, Status.PENDING))).isEmpty();
        assertThat(next(DUE, sentFor(DUE, Status.SUCCEEDED))).contains(new RefundStep.Settle(DUE, "re_1"));
        assertThat(next(DUE, sentFor(DUE, Status.FAILED))).contains(new RefundStep.Fail(DUE, "expired"));
    }

    @Test
    void oneThatSucceededCanStillFail() {
        Refund settled = new Refund(1, 400, SETTLED, 0, "re_1");

        assertThat(next(settled, sentFor(DUE, Status.SUCCEEDED))).isEmpty();
        assertThat(next(settled, sentFor(DUE, Status.FAILED))).contains(new RefundStep.Fail(settled, "expired"));
    }

    @Test
    void oneThatFailedWaitsUntilSomeoneAsksForAnotherTry() {
        Refund retried = new Refund(1, 400, TO_SEND, 1, null);

        assertThat(next(new Refund(1, 400, FAILED, 1, null), sentFor(DUE, Status.FAILED)))
                .isEmpty();
        assertThat(next(retried, sentFor(DUE, Status.FAILED))).contains(new RefundStep.Send(retried, 400));
    }

    @Test
    void aRefundFromTheDashboardIsRecordedBeforeAnyIsSent() {
        assertThat(next(DUE, fromDashboard(100))).contains(new RefundStep.RecordOutside(fromDashboard(100)));
    }

    @Test
    void theAmountOfAFailedRefundThatIsSentByHandSettlesIt() {
        Refund failed = new Refund(1, 400, FAILED, 1, null);

        assertThat(next(failed, fromDashboard(400))).contains(new RefundStep.Settle(failed, "re_2"));
    }

    @Test
    void noMoreIsSentThanThePaymentHasLeft() {
        assertThat(RefundStep.next(paymentWith(DUE), List.of(fromDashboard(900)), Set.of("re_2")))
                .contains(new RefundStep.Send(DUE, 100));
    }

    private static Optional<RefundStep> next(Refund ours, StripeRefund... theirs) {
        return RefundStep.next(paymentWith(ours), List.of(theirs), Set.of());
    }

    private static ProviderPayments.Payment paymentWith(Refund refund) {
        return new ProviderPayments.Payment("pi_1", 1000, "USD", List.of(refund));
    }

    private static StripeRefund sentFor(Refund refund, Status status) {
        return new StripeRefund("re_1", refund.amount(), status, "expired", StripeRefund.labelOf(refund));
    }

    private static StripeRefund fromDashboard(long amount) {
        return new StripeRefund("re_2", amount, Status.SUCCEEDED, "", null);
    }
}
