package dev.hotcart.stripe.checkout;

import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.Orders;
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
    private final Orders orders;

    PaidSessions(
            OrderSessions sessions, RefundTables refunds, ProviderPayments payments, ShopMark mark, Orders orders) {
        this.sessions = sessions;
        this.refunds = refunds;
        this.payments = payments;
        this.mark = mark;
        this.orders = orders;
    }

    /** Empty for a session of another shop. */
    public Optional<Long> orderOf(@Nullable Map<String, String> metadata) {
        return mark.read(metadata, CheckoutSessions.ORDER).map(Long::valueOf);
    }

    /** Each step can be repeated, and needs the one before: the payment may fall due as a refund at once. */
    public void record(long orderId, String paymentIntent, long stripeAmount, String currency) {
        refunds.addPayment(paymentIntent);
        // A total that was rounded down for Stripe has been paid in full.
        long amount = orders.find(orderId)
                .filter(order -> order.currency().equalsIgnoreCase(currency)
                        && Amounts.toStripe(order.total(), order.currency()) == stripeAmount)
                .map(OrderDetails::total)
                .orElseGet(() -> Amounts.fromStripe(stripeAmount, currency));
        payments.receive(paymentIntent, orderId, amount, currency);
        sessions.finish(orderId);
    }
}
