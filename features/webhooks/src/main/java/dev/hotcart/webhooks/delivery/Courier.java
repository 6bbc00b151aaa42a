package dev.hotcart.webhooks.delivery;

import dev.hotcart.common.AsString;
import dev.hotcart.common.capacity.Rush;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.outbox.CallQueue;
import dev.hotcart.outbox.CallResult;
import dev.hotcart.outbox.OwedCalls;
import dev.hotcart.webhooks.delivery.Delivery.State;
import dev.hotcart.webhooks.delivery.DeliveryTable.Waiting;
import dev.hotcart.webhooks.endpoint.Endpoint;
import dev.hotcart.webhooks.endpoint.EndpointTable;
import dev.hotcart.webhooks.http.Outcome;
import dev.hotcart.webhooks.http.WebhookClient;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/**
 * Sends each webhook's deliveries, one at a time. A webhook has one owed call however many of them wait, and the queue has
 * a place for every webhook, so a slow one delays no other.
 */
@Component
class Courier {

    record Round(@AsString long webhookId) {}

    private static final Logger log = LoggerFactory.getLogger(Courier.class);
    private static final String QUEUE = "webhooks";
    /** A deleted webhook's last request may still hold a place. */
    private static final int WIDTH = 2 * EndpointTable.SLOTS;

    private static final int ROUNDS_PER_SECOND = 100;
    /** Then the call is put back, so that an instance can stop. */
    private static final Duration ROUND_TIME = Duration.ofSeconds(2);
    /** So an endpoint that is down costs one attempt in this time, and not one for each delivery. */
    private static final Duration OUTAGE_PAUSE = Duration.ofSeconds(5);

    private final EndpointTable endpoints;
    private final DeliveryTable deliveries;
    private final WebhookClient client;
    private final OwedCalls calls;
    private final Transactions transactions;
    private final Rush rush;
    private final Clock clock;

    Courier(
            EndpointTable endpoints,
            DeliveryTable deliveries,
            WebhookClient client,
            OwedCalls calls,
            Transactions transactions,
            Rush rush,
            Clock clock) {
        this.endpoints = endpoints;
        this.deliveries = deliveries;
        this.client = client;
        this.calls = calls;
        this.transactions = transactions;
        this.rush = rush;
        this.clock = clock;
    }

    @Bean
    CallQueue<Round> webhookCalls() {
        return new CallQueue<>(
                QUEUE,
                Round.class,
                WIDTH,
                ROUNDS_PER_SECOND,
                call -> sendWhatIsDue(call.data().webhookId()));
    }

    /** Call it in the transaction that makes a delivery due. */
    void wake(long webhookId) {
        calls.wake(QUEUE, webhookId, new Round(webhookId));
    }

    private CallResult sendWhatIsDue(long webhookId) {
        rush.waitOut();
        Instant end = clock.instant().plus(ROUND_TIME);
        while (clock.instant().isBefore(end)) {
            // Read each time, so that a change or a deletion counts from the next request.
            Endpoint endpoint = endpoints.find(webhookId).orElse(null);
            Waiting next = deliveries.next(webhookId).orElse(null);
            if (endpoint == null || next == null) {
                return CallResult.DONE;
            }
            Instant pausedUntil = endpoint.pausedUntil();
            Instant dueAt = pausedUntil != null && pausedUntil.isAfter(next.dueAt()) ? pausedUntil : next.dueAt();
            if (dueAt.isAfter(clock.instant())) {
                return new CallResult.Postponed(dueAt);
            }
            note(endpoint, next, client.post(endpoint.url(), endpoint.secret(), next.eventId(), next.payload()));
        }
        return new CallResult.Postponed(clock.instant());
    }

    private void note(Endpoint endpoint, Waiting delivery, Outcome outcome) {
        Instant now = clock.instant();
        Optional<Instant> retryAt = outcome.arrived()
                ? Optional.empty()
                : BackOff.after(delivery.attempts() + 1).map(now::plus);
        State state = outcome.arrived() ? State.DELIVERED : retryAt.isPresent() ? State.PENDING : State.FAILED;
        transactions.run(() -> {
            deliveries.noteAttempt(delivery, outcome, state, retryAt.orElse(null));
            endpoints.noteResult(endpoint, outcome.error(), outcome.isOutage() ? now.plus(OUTAGE_PAUSE) : null);
        });
        if (state == State.FAILED) {
            log.warn("Gave up on delivery {} of webhook {}: {}", delivery.id(), endpoint.id(), outcome.error());
        }
    }
}
