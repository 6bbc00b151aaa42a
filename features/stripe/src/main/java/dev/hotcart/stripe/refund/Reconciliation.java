package dev.hotcart.stripe.refund;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.order.ProviderPayments;
import dev.hotcart.order.RefundEvent;
import dev.hotcart.outbox.CallQueue;
import dev.hotcart.outbox.CallResult;
import dev.hotcart.outbox.EventConsumer;
import dev.hotcart.outbox.OwedCalls;
import dev.hotcart.stripe.client.Amounts;
import dev.hotcart.stripe.client.IfStripeIsOn;
import dev.hotcart.stripe.client.StripeApi;
import dev.hotcart.stripe.client.StripeFailure;
import dev.hotcart.stripe.client.StripeSettings;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/**
 * Compares all of a payment's refunds with Stripe's list, whenever either side has news. So events may come in any order, and
 * a refund is looked for before it is sent, which holds after Stripe has forgotten its key. The key covers the time in between.
 */
@Component
@IfStripeIsOn
public class Reconciliation {
    record News(String paymentIntent, Instant since) {}

    private static final String QUEUE = "stripe-refunds";

    /** A refund's event can overtake its payment's. After this, the payment is taken for another shop's. */
    private static final Duration PATIENCE = Duration.ofDays(1);

    private static final int MAX_STEPS = 100;

    private final ProviderPayments payments;
    private final StripeRefunds stripe;
    private final StripeApi api;
    private final RefundTables tables;
    private final OwedCalls calls;
    private final Transactions transactions;
    private final Clock clock;
    private final StripeSettings settings;

    Reconciliation(
            ProviderPayments payments,
            StripeRefunds stripe,
            StripeApi api,
            RefundTables tables,
            OwedCalls calls,
            Transactions transactions,
            Clock clock,
            StripeSettings settings) {
        this.payments = payments;
        this.stripe = stripe;
        this.api = api;
        this.tables = tables;
        this.calls = calls;
        this.transactions = transactions;
        this.clock = clock;
        this.settings = settings;
    }

    public void owe(List<String> paymentIntents) {
        transactions.run(() -> calls.add(
                QUEUE,
                paymentIntents.stream().map(id -> new News(id, clock.instant())).toList()));
    }

    @Bean
    EventConsumer<RefundEvent.Due> stripeRefundsDue() {
        return new EventConsumer<>(
                QUEUE,
                List.of(RefundEvent.Due.class),
                events -> owe(tables.stripePaymentsAmong(
                        events.stream().map(event -> event.data().paymentId()).toList())));
    }

    @Bean
    CallQueue<News> stripeRefundCalls() {
        return new CallQueue<>(QUEUE, News.class, 2, 100, call -> api.inBackground(() -> attend(call.data())));
    }

    private CallResult attend(News news) {
        Duration age = Duration.between(news.since(), clock.instant());
        boolean isDone = Optional.of(news.paymentIntent())
                .filter(tables::isOwn)
                .flatMap(this::find)
                .map(this::reconcile)
                .orElseGet(() -> age.compareTo(PATIENCE) > 0 && !tables.isTheOriginals(news.paymentIntent()));
        return isDone
                ? CallResult.DONE
                : new CallResult.Postponed(clock.instant().plusSeconds(Math.clamp(age.toSeconds(), 2, 3_600)));
    }

    /** In amounts that Stripe can move, rounded in the buyer's favour. */
    private Optional<ProviderPayments.Payment> find(String paymentIntent) {
        return payments.find(paymentIntent)
                .map(payment -> new ProviderPayments.Payment(
                        paymentIntent,
                        Amounts.roundedDown(payment.amount(), payment.currency()),
                        payment.currency(),
                        payment.refunds().stream()
                                .map(refund -> new ProviderPayments.Refund(
                                        refund.id(),
                                        Amounts.roundedUp(refund.amount(), payment.currency()),
                                        refund.state(),
                                        refund.attempt(),
                                        refund.reference()))
                                .toList()));
    }

    /** Returns false while a refund is pending. */
    private boolean reconcile(ProviderPayments.Payment before) {
        // Before the list: with a newer key and an older list, this could send what another worker just has.
        Map<Long, RefundTables.ServerErrors> serverErrors = before.refunds().stream()
                .collect(toMap(ProviderPayments.Refund::id, refund -> tables.serverErrorsOf(refund.id())));
        List<StripeRefund> theirs = stripe.of(before);
        Set<String> recorded = new HashSet<>();
        ProviderPayments.Payment ours = before;
        for (int steps = 0; steps < MAX_STEPS; steps++) {
            Optional<RefundStep> next = RefundStep.next(ours, theirs, recorded);
            if (next.isEmpty()) {
                return theirs.stream().noneMatch(refund -> refund.status() == StripeRefund.Status.PENDING);
            }
            switch (next.get()) {
                case RefundStep.Settle(ProviderPayments.Refund refund, String reference) ->
                    payments.settle(ours.paymentId(), refund, reference);
                case RefundStep.Fail(ProviderPayments.Refund refund, String reason) ->
                    payments.fail(ours.paymentId(), refund, reason);
                case RefundStep.RecordOutside(StripeRefund refund) -> {
                    // Once all is back, so is what was rounded off the total.
                    long slack = RefundStep.sumOf(theirs, StripeRefund.Status.SUCCEEDED) >= ours.amount()
                            ? Amounts.slackOf(ours.currency())
                            : 0;
                    payments.recordOutsideRefund(ours.paymentId(), refund.id(), refund.amount() + slack);
                    recorded.add(refund.id());
                }
                case RefundStep.Send send
                when before.refunds().contains(send.refund()) -> {
                    RefundTables.ServerErrors errors =
                            requireNonNull(serverErrors.get(send.refund().id()));
                    // Stripe may yet carry out what it answered with a 500, and a new key would send it twice.
                    if (clock.instant().isBefore(errors.last().plus(settings.resendAfter()))) {
                        return false;
                    }
                    send(ours, send, errors.count()).ifPresent(theirs::add);
                }
                // It fell due after the list was read.
                case RefundStep.Send _ -> {
                    return false;
                }
            }
            ours = find(ours.paymentId()).orElseThrow();
        }
        return false;
    }

    private Optional<StripeRefund> send(ProviderPayments.Payment payment, RefundStep.Send step, int serverErrors) {

        try {
            return Optional.of(stripe.create(
                    payment, step.refund(), Amounts.toStripe(step.amount(), payment.currency()), serverErrors));
        } catch (StripeFailure failure) {
            if (failure.kind() == StripeFailure.Kind.REFUSED || failure.kind() == StripeFailure.Kind.WRONG_AMOUNT) {
                payments.fail(payment.paymentId(), step.refund(), failure.reason());
                return Optional.empty();
            }
            if (failure.kind() == StripeFailure.Kind.KEY_SPENT) {
                tables.note(step.refund().id(), new RefundTables.ServerErrors(serverErrors + 1, clock.instant()));
            }
            throw failure;
        }
    }
}
