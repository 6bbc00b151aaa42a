package dev.hotcart.order.lifecycle;

import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderStatus;
import jakarta.persistence.Column;
import jakarta.persistence.Embeddable;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** When an order reached each status, through whom, and by when it has to be paid. */
@Embeddable
class Milestones {

    @Column(updatable = false)
    Instant createdAt;

    @Column(updatable = false)
    Instant expiresAt;

    @Nullable
    Instant paidAt;

    @Nullable
    Instant shippedAt;

    /** When it was cancelled, closed or refunded. */
    @Nullable
    Instant endedAt;

    @Nullable
    Long shippedBy;

    @Nullable
    Long endedBy;

    @SuppressWarnings("NullAway.Init") // Hibernate fills it in.
    Milestones() {}

    void end(Instant now, @Nullable Long byId) {
        endedAt = now;
        endedBy = byId;
    }

    List<OrderDetails.Step> history(OrderStatus current, long customerId) {
        return Stream.of(
                        step(OrderStatus.PENDING_PAYMENT, createdAt, customerId),
                        step(OrderStatus.PAID, paidAt, null),
                        step(OrderStatus.SHIPPED, shippedAt, shippedBy),
                        step(current, endedAt, endedBy))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<OrderDetails.Step> step(OrderStatus status, @Nullable Instant at, @Nullable Long by) {
        return Optional.ofNullable(at).map(time -> new OrderDetails.Step(status, time, by));
    }
}
