package dev.hotcart.order.payment;

import dev.hotcart.common.capacity.Deadline;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.closing.PaymentDeadlines;
import dev.hotcart.order.lifecycle.OrderSettings;
import dev.hotcart.order.lifecycle.OrderTransactions;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.springframework.stereotype.Component;

/** A buyer who cannot get their payment page keeps time to pay for as long as they keep asking, within a bound. */
@Component
class WaitingBuyers {
    private static final Duration TIME_TO_PAY = Duration.ofMinutes(2);
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(30);

    private final OrderTransactions orders;
    private final PaymentDeadlines deadlines;
    private final OrderSettings settings;
    private final Clock clock;

    WaitingBuyers(OrderTransactions orders, PaymentDeadlines deadlines, OrderSettings settings, Clock clock) {
        this.orders = orders;
        this.deadlines = deadlines;
        this.settings = settings;
        this.clock = clock;
    }

    void keepOpen(OrderDetails seen) {
        Instant now = clock.instant();
        Duration time = Collections.min(List.of(TIME_TO_PAY, settings.payWithin()));
        Instant until = now.plus(time);
        // In steps, so that a crowd that asks every second writes rarely.
        boolean isRunningOut = seen.expiresAt().isBefore(until.minus(time.dividedBy(4)));
        if (isRunningOut
                && until.isBefore(seen.createdAt().plus(settings.payWithin()).plus(LONGEST_WAIT))) {
            // The provider may have used up the request's time.
            Deadline.lift();
            deadlines.watch(orders.changeOne(seen.id(), order -> {
                order.postponeDeadline(until, now);
                return List.of(order);
            }));
        }
    }
}
