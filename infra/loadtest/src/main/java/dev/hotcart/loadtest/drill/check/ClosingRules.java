package dev.hotcart.loadtest.drill.check;

import static java.util.Objects.requireNonNull;

import dev.hotcart.loadtest.drill.history.Request;
import dev.hotcart.loadtest.drill.history.Timeline;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;

/** P5: an unpaid order closes on time and never early. P7 shows that it does so once, and P2 that its stock returns. */
record ClosingRules(Evidence evidence, Verdict verdict) {

    private static final Duration NORMALLY = Duration.ofSeconds(2);
    private static final Duration AFTER_A_FAULT = Duration.ofSeconds(15);

    static Instant deadlineOf(Books.Order order, Timeline timeline) {
        return timeline.deadline(order.createdAt(), order.expiresAt().plus(NORMALLY), AFTER_A_FAULT);
    }

    void check() {
        for (Books.Order order : evidence.books().orders()) {
            verdict.expect(!order.is("PENDING_PAYMENT"), "P5", "never closed", order);
            if (order.is("CLOSED")) {
                Instant closedAt = requireNonNull(order.endedAt());
                verdict.expect(!closedAt.isBefore(order.expiresAt()), "P5", "closed early", order);
                verdict.expect(!closedAt.isAfter(deadlineOf(order, evidence.timeline())), "P5", "closed late", order);
            }
        }
        Map<String, Books.Order> orders = evidence.books().ordersById();
        evidence.history().acknowledged(Request.Cancel.class).forEach(call -> {
            Books.Order order = orders.get(call.request().orderId());
            boolean ended = order != null && order.endedAt() != null && order.is(call.text("status"));
            verdict.expect(ended, "P5", "a cancellation is lost", call);
        });
    }
}
