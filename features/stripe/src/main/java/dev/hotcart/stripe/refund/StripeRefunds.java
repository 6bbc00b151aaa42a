package dev.hotcart.stripe.refund;

import static java.util.Objects.requireNonNullElse;

import com.stripe.model.Refund;
import com.stripe.model.StripeCollection;
import com.stripe.param.RefundCreateParams;
import com.stripe.param.RefundListParams;
import dev.hotcart.order.ProviderPayments;
import dev.hotcart.stripe.client.Amounts;
import dev.hotcart.stripe.client.IfStripeIsOn;
import dev.hotcart.stripe.client.ShopMark;
import dev.hotcart.stripe.client.StripeApi;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** Lists and creates refunds at Stripe. */
@Component
@IfStripeIsOn
class StripeRefunds {
    private static final String LABEL = "hotcart_refund";

    private final StripeApi api;
    private final ShopMark mark;

    StripeRefunds(StripeApi api, ShopMark mark) {
        this.api = api;
        this.mark = mark;
    }

    List<StripeRefund> of(ProviderPayments.Payment payment) {
        List<StripeRefund> refunds = new ArrayList<>();
        RefundListParams.Builder search =
                RefundListParams.builder().setPaymentIntent(payment.paymentId()).setLimit(100L);
        while (true) {
            StripeCollection<Refund> page =
                    api.read((stripe, options) -> stripe.refunds().list(search.build(), options));
            page.getData().forEach(refund -> refunds.add(read(refund, payment)));
            if (!page.getHasMore()) {
                return refunds;
            }
            search.setStartingAfter(refunds.getLast().id());
        }
    }

    StripeRefund create(
            ProviderPayments.Payment payment, ProviderPayments.Refund refund, long stripeAmount, int serverErrors) {
        String label = StripeRefund.labelOf(refund);
        RefundCreateParams params = RefundCreateParams.builder()
                .setPaymentIntent(payment.paymentId())
                .setAmount(stripeAmount)
                .putAllMetadata(mark.metadata(LABEL, label))
                .build();
        String key = mark.idempotencyKey("refund", label, stripeAmount, serverErrors);
        return read(api.call(key, (stripe, options) -> stripe.refunds().create(params, options)), payment);
    }

    private StripeRefund read(Refund refund, ProviderPayments.Payment payment) {
        return new StripeRefund(
                refund.getId(),
                Amounts.fromStripe(refund.getAmount(), payment.currency()),
                StripeRefund.Status.of(refund.getStatus()),
                requireNonNullElse(refund.getFailureReason(), refund.getStatus()),
                mark.read(refund.getMetadata(), LABEL).orElse(null));
    }
}
