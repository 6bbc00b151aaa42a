package dev.hotcart.stripe.checkout;

import dev.hotcart.order.ProviderPayments;
import dev.hotcart.stripe.client.Amounts;
import dev.hotcart.stripe.client.IfStripeIsOn;
import dev.hotcart.stripe.client.ShopMark;
import dev.hotcart.stripe.refund.RefundTables;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Turns a paid session into a payment, whether a webhook or the watch found it. */
@Component
@IfStripeIsOn
public class PaidSessions {
    private final OrderSessions sessions;
    private final RefundTables refunds;
    private final ProviderPayments payments;
    private final ShopMark mark;

    PaidSessions(OrderSessions sessions, RefundTables refunds, ProviderPayments payments, ShopMark mark) {
        this.sessions = sessions;
        this.refunds = refunds;
        this.payments = payments;
        this.mark = mark;
    }

    /** Empty for a session of another shop. */
    public Optional<Long> orderOf(@Nullable Map<String, String> metadata) {
        return mark.read(metadata, CheckoutSessions.ORDER).map(Long::valueOf);
    }

    /** Each step can be repeated, and needs the one before: the payment may fall due as a refund at once. */
    public void record(long orderId, String paymentIntent, long stripeAmount, String currency) {
        refunds.addPayment(paymentIntent);
        payments.receive(paymentIntent, orderId, Amounts.fromStripe(stripeAmount, currency), currency);
        sessions.finish(orderId);
    }
}
