package dev.hotcart.stripe.checkout;

import com.stripe.model.checkout.Session;
import dev.hotcart.common.AsString;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderEvent;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.Orders;
import dev.hotcart.outbox.CallQueue;
import dev.hotcart.outbox.CallResult;
import dev.hotcart.outbox.EventConsumer;
import dev.hotcart.outbox.OwedCalls;
import dev.hotcart.stripe.client.IfStripeIsOn;
import dev.hotcart.stripe.client.StripeApi;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.function.LongFunction;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/**
 * Follows each session until it is paid or expired, so that no webhook has to arrive. It asks Stripe when the buyer looks
 * at the order and shortly before the deadline, and expires the session once the order no longer wants it.
 */
@Component
@IfStripeIsOn
public class SessionWatch {
    record Look(@AsString long orderId) {}

    private static final String DEADLINES = "stripe-deadlines";
    private static final String RETURNS = "stripe-returns";
    private static final String ENDED = "stripe-ended-orders";

    /** Seconds before the deadline. In a sale there is no time for every late look, hence the early ones. */
    private static final List<Integer> LOOKS = List.of(60, 10, 3);

    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(3);

    /** Stripe may still be creating a session this long after the shop stopped waiting. */
    private static final Duration CREATION_TIME = Duration.ofSeconds(15);

    /** A bank debit stays unpaid for days after its session is complete. */
    private static final Duration SLOWEST_PAYMENT = Duration.ofDays(21);

    private final OrderSessions table;
    private final CheckoutSessions sessions;
    private final PaidSessions paid;
    private final StripeApi api;
    private final Orders orders;
    private final OwedCalls calls;
    private final Transactions transactions;
    private final Clock clock;

    SessionWatch(
            OrderSessions table,
            CheckoutSessions sessions,
            PaidSessions paid,
            StripeApi api,
            Orders orders,
            OwedCalls calls,
            Transactions transactions,
            Clock clock) {
        this.table = table;
        this.sessions = sessions;
        this.paid = paid;
        this.api = api;
        this.orders = orders;
        this.calls = calls;
        this.transactions = transactions;
        this.clock = clock;
    }

    /** However often it is called, Stripe is asked about an order once in three seconds at most. */
    public void lookSoon(long orderId) {
        table.askableAt(orderId)
                .ifPresent(time -> transactions.run(() -> {
                    if (table.claimAsking(orderId)) {
                        calls.addAt(
                                Collections.max(List.of(time, clock.instant())), RETURNS, List.of(new Look(orderId)));
                    }
                }));
    }

    void begin(OrderDetails order) {
        calls.addAt(nextLookAt(order), DEADLINES, List.of(new Look(order.id())));
    }

    @Bean
    CallQueue<Look> stripeDeadlines() {
        return queue(DEADLINES, 8, this::look);
    }

    @Bean
    CallQueue<Look> stripeEndedOrders() {
        return queue(ENDED, 2, this::look);
    }

    @Bean
    CallQueue<Look> stripeReturns() {
        return queue(RETURNS, 2, orderId -> {
            table.allowAskingFrom(orderId, clock.instant().plus(BETWEEN_LOOKS));
            look(orderId);
            return CallResult.DONE;
        });
    }

    /** An order that closes needs no event, as its watch knows the deadline. */
    @Bean
    EventConsumer<OrderEvent> stripeOrderEnds() {
        return new EventConsumer<>(
                "stripe-sessions",
                List.of(OrderEvent.Cancelled.class, OrderEvent.Paid.class),
                events -> calls.add(
                        ENDED,
                        table
                                .unfinishedAmong(events.stream()
                                        .map(event -> event.data().orderId())
                                        .toList())
                                .stream()
                                .map(Look::new)
                                .toList()));
    }

    private CallQueue<Look> queue(String name, int width, LongFunction<CallResult> task) {
        return new CallQueue<>(
                name,
                Look.class,
                width,
                100,
                call -> api.inBackground(() -> task.apply(call.data().orderId())));
    }

    private CallResult look(long orderId) {
        // A copy of the database has calls about sessions that are not its own.
        OrderSessions.Row row = table.find(orderId).orElse(null);
        if (row == null || row.finished()) {
            return CallResult.DONE;
        }
        OrderDetails order = orders.find(orderId).orElseThrow();
        boolean isWanted = order.status() == OrderStatus.PENDING_PAYMENT;
        String id = row.sessionId();
        if (id != null) {
            return follow(isWanted ? sessions.get(id) : sessions.expire(id), row, order);
        }
        if (isWanted) {
            return new CallResult.Postponed(nextLookAt(order));
        }
        if (clock.instant().isBefore(row.triedAt().plus(CREATION_TIME))) {
            return new CallResult.Postponed(clock.instant().plus(BETWEEN_LOOKS));
        }
        return sessions.findLost(row)
                .map(lost -> follow(sessions.expire(lost.getId()), row, order))
                .orElseGet(() -> finish(orderId));
    }

    private CallResult follow(Session session, OrderSessions.Row row, OrderDetails order) {
        if ("paid".equals(session.getPaymentStatus())) {
            paid.record(order.id(), session.getPaymentIntent(), session.getAmountTotal(), session.getCurrency());
            return CallResult.DONE;
        }
        boolean hasExpired = "expired".equals(session.getStatus());
        if (order.status() == OrderStatus.PENDING_PAYMENT) {
            if (hasExpired) {
                table.nextAttempt(row);
            }
            return new CallResult.Postponed(nextLookAt(order));
        }
        boolean mayStillBePaid =
                !hasExpired && clock.instant().isBefore(row.triedAt().plus(SLOWEST_PAYMENT));
        return mayStillBePaid
                ? new CallResult.Postponed(clock.instant().plus(Duration.ofHours(1)))
                : finish(order.id());
    }

    private CallResult finish(long orderId) {
        table.finish(orderId);
        return CallResult.DONE;
    }

    private Instant nextLookAt(OrderDetails order) {
        Instant now = clock.instant();
        return LOOKS.stream()
                .map(seconds -> order.expiresAt().minusSeconds(seconds))
                .filter(now::isBefore)
                .findFirst()
                .orElseGet(
                        () -> Collections.max(List.of(now, order.expiresAt())).plusSeconds(2));
    }
}
