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

/** When an order reached each status, and by when it has to be paid. */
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

    @SuppressWarnings("NullAway.Init") // Hibernate fills it in.
    Milestones() {}

    List<OrderDetails.Step> history(OrderStatus current) {
        return Stream.of(
                        step(OrderStatus.PENDING_PAYMENT, createdAt),
                        step(OrderStatus.PAID, paidAt),
                        step(OrderStatus.SHIPPED, shippedAt),
                        step(current, endedAt))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<OrderDetails.Step> step(OrderStatus status, @Nullable Instant at) {
        return Optional.ofNullable(at).map(time -> new OrderDetails.Step(status, time));
    }
}
