package dev.hotcart.stripe.checkout;

import com.stripe.model.checkout.Session;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Unavailable;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.common.monitoring.Dependency;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.PaymentProvider;
import dev.hotcart.stripe.client.Amounts;
import dev.hotcart.stripe.client.IfStripeIsOn;
import dev.hotcart.stripe.client.StripeFailure;
import java.time.Duration;
import java.util.Optional;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.core.retry.RetryPolicy;
import org.springframework.core.retry.RetryTemplate;
import org.springframework.stereotype.Component;

/** Gives an order its one session. No lock is held meanwhile: two requests send the same key, and Stripe makes one. */
@Component
@IfStripeIsOn
class StripeProvider implements PaymentProvider {
    /** The second click of a double click finds the first still running, and its session a moment later. */
    private static final RetryTemplate WHILE_BUSY = new RetryTemplate(RetryPolicy.builder()
            .predicate(failure -> failure instanceof StripeFailure stripe && stripe.kind() == StripeFailure.Kind.BUSY)
            .maxRetries(3)
            .delay(Duration.ofMillis(250))
            .build());

    private final Dependency pages = new Dependency("Stripe Checkout", Dependency.DEGRADED);

    /** A crowd that wants to pay must not take the connections that checkout needs. */
    private final Limit turns;

    private final OrderSessions table;
    private final CheckoutSessions sessions;
    private final SessionWatch watch;
    private final Transactions transactions;

    StripeProvider(
            OrderSessions table,
            CheckoutSessions sessions,
            SessionWatch watch,
            Transactions transactions,
            Limits limits) {
        this.turns = limits.named("payment-pages");
        this.table = table;
        this.sessions = sessions;
        this.watch = watch;
        this.transactions = transactions;
    }

    @Override
    public String name() {
        return "stripe";
    }

    @Override
    public String start(OrderDetails order) {
        Amounts.whyNotChargeable(order.total(), order.currency()).ifPresent(reason -> {
            throw notChargeable(reason);
        });
        buyerIsWaiting(order.id());
        try {
            return urlOf(order)
                    .or(() -> turns.call(
                            () -> WHILE_BUSY.invoke(() -> urlOf(order).or(() -> open(order)))))
                    .orElseThrow(StripeProvider::unavailable);
        } catch (StripeFailure failure) {
            throw switch (failure.kind()) {
                case WRONG_AMOUNT -> notChargeable("This total is too small or too large to be paid online.");
                case REFUSED, NOT_ALLOWED -> {
                    pages.markDown(failure);
                    yield new Unavailable(
                            "provider-unavailable",
                            "The shop cannot take payments just now, through a fault of its own. Nothing was charged.");
                }
                case BUSY, NO_ANSWER, KEY_SPENT -> unavailable();
            };
        }
    }

    /** Degraded from when Stripe refuses the shop's key or parameters until it next makes a page. */
    @Bean
    HealthIndicator stripeCheckout() {
        return pages;
    }

    @Override
    public void buyerIsWaiting(long orderId) {
        watch.lookSoon(orderId);
    }

    private Optional<String> urlOf(OrderDetails order) {
        return table.find(order.id()).map(OrderSessions.Row::url);
    }

    private Optional<String> open(OrderDetails order) {
        // The watch is owed first, so that whatever Stripe creates is looked after even if this instance dies.
        OrderSessions.Row row = transactions.call(() -> {
            if (table.noteTry(order.id())) {
                watch.begin(order);
            }
            return table.find(order.id()).orElseThrow();
        });
        Optional<Session> lost = row.attempt() == 0 ? Optional.empty() : sessions.findLost(row);
        Session session = lost.orElseGet(() -> create(order, row));
        pages.markUp();
        table.store(row, session.getId(), session.getUrl());
        return urlOf(order);
    }

    private Session create(OrderDetails order, OrderSessions.Row row) {
        try {
            return sessions.create(order, row.attempt());
        } catch (StripeFailure failure) {
            if ((failure.kind() == StripeFailure.Kind.KEY_SPENT || failure.kind() == StripeFailure.Kind.REFUSED)
                    && row.sessionId() == null) {
                table.nextAttempt(row);
            }
            throw failure;
        }
    }

    private static Problem notChargeable(String reason) {
        return Problem.unprocessable("not-chargeable", reason);
    }

    private static Unavailable unavailable() {
        return new Unavailable(
                "provider-unavailable", "Stripe is busy or does not answer. Nothing was charged; try again.");
    }
}
