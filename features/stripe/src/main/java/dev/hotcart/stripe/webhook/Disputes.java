package dev.hotcart.stripe.webhook;

import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.order.DisputeStatus;
import dev.hotcart.order.ProviderPayments;
import dev.hotcart.outbox.CallQueue;
import dev.hotcart.outbox.CallResult;
import dev.hotcart.outbox.OwedCalls;
import dev.hotcart.stripe.client.Amounts;
import dev.hotcart.stripe.client.IfStripeIsOn;
import dev.hotcart.stripe.refund.RefundTables;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Passes on Stripe's news of disputes, through a queue, as one can overtake the news of its payment. */
@Component
@IfStripeIsOn
class Disputes {
    record News(String paymentIntent, String id, DisputeStatus status, long stripeAmount, Instant since) {}

    private static final String QUEUE = "stripe-disputes";

    /** After this, the payment is taken for another shop's. */
    private static final Duration PATIENCE = Duration.ofDays(1);

    private final ProviderPayments payments;
    private final RefundTables tables;
    private final OwedCalls calls;
    private final Transactions transactions;
    private final Clock clock;

    Disputes(ProviderPayments payments, RefundTables tables, OwedCalls calls, Transactions transactions, Clock clock) {
        this.payments = payments;
        this.tables = tables;
        this.calls = calls;
        this.transactions = transactions;
        this.clock = clock;
    }

    void receive(JsonNode dispute) {
        DisputeStatus status = switch (dispute.path("status").asString("")) {
            case "won", "warning_closed", "prevented", "charge_refunded" -> DisputeStatus.WON;
            case "lost" -> DisputeStatus.LOST;
            default -> DisputeStatus.OPEN;
        };
        News news = new News(
                dispute.path("payment_intent").asString(),
                dispute.path("id").asString(),
                status,
                dispute.path("amount").asLong(),
                clock.instant());
        if (!record(news)) {
            transactions.run(() -> calls.add(QUEUE, List.of(news)));
        }
    }

    @Bean
    CallQueue<News> stripeDisputes() {
        return new CallQueue<>(QUEUE, News.class, 1, 20, call -> {
            Duration age = Duration.between(call.data().since(), clock.instant());
            return record(call.data())
                            || (age.compareTo(PATIENCE) > 0
                                    && !tables.isTheOriginals(call.data().paymentIntent()))
                    ? CallResult.DONE
                    : new CallResult.Postponed(clock.instant().plusSeconds(Math.clamp(age.toSeconds(), 2, 3_600)));
        });
    }

    private boolean record(News news) {
        Optional<ProviderPayments.Payment> payment =
                Optional.of(news.paymentIntent()).filter(tables::isOwn).flatMap(payments::find);
        payment.ifPresent(known -> {
            boolean isAll = news.stripeAmount() >= Amounts.toStripe(known.amount(), known.currency());
            payments.recordDispute(
                    known.paymentId(),
                    news.id(),
                    news.status(),
                    isAll ? known.amount() : Amounts.fromStripe(news.stripeAmount(), known.currency()));
        });
        return payment.isPresent();
    }
}
