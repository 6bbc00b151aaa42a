package dev.hotcart.order.payment;

import dev.hotcart.order.RefundEvent;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.Outbox;
import java.time.Clock;
import org.springframework.stereotype.Component;

/** Publishes what happens to the refunds of a payment that the caller has locked and changed. */
@Component
class RefundEvents {
    private final PartRefunds parts;
    private final Deliveries deliveries;
    private final Outbox outbox;
    private final Clock clock;

    RefundEvents(PartRefunds parts, Deliveries deliveries, Outbox outbox, Clock clock) {
        this.parts = parts;
        this.deliveries = deliveries;
        this.outbox = outbox;
        this.clock = clock;
    }

    void publish(Payment payment, RefundEvent event) {
        outbox.publish(new Change(payment.paymentId(), versionOf(payment), clock.instant(), event));
    }

    /** It is counted, not stored, because instances of format 1 change a payment's row too. */
    private long versionOf(Payment payment) {
        long dueAndSettled = parts.allOf(payment).stream()
                .mapToLong(refund -> refund.status() == RefundStatus.DUE ? 1 : 2)
                .sum();
        return dueAndSettled
                + deliveries.ofPayment(payment.paymentId()).stream()
                        .mapToLong(Deliveries.Delivery::detours)
                        .sum();
    }
}
