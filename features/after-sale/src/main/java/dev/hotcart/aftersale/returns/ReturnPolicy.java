package dev.hotcart.aftersale.returns;

import dev.hotcart.aftersale.ReturnEvent;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.Assert;

/** @param days after shipping, in which a customer may ask. With 0 the shop takes no returns */
@ConfigurationProperties("hotcart.returns")
record ReturnPolicy(@DefaultValue("30") int days) {
    private static final int MAX_RETURNS_PER_ORDER = 20;

    ReturnPolicy {
        Assert.isTrue(days >= 0, "HOTCART_RETURNS_DAYS must be 0 or more");
    }

    Optional<Instant> deadlineOf(OrderDetails order) {
        return order.timeOf(OrderStatus.SHIPPED)
                .filter(_ -> days > 0)
                .map(shipped -> shipped.plus(Duration.ofDays(days)));
    }

    /** What could be asked for now: the shipped units that are neither refunded nor in an open return. */
    List<ReturnEvent.Units> returnable(OrderDetails order, List<Return> earlier, Instant now) {
        if (obstacleTo(order, earlier, now).isPresent()) {
            return List.of();
        }
        Map<String, Long> asked = Return.bySku(earlier.stream()
                .filter(other -> other.status() == Return.Status.REQUESTED)
                .flatMap(other -> other.lines().stream())
                .toList());
        return order.lines().stream()
                .map(line -> new ReturnEvent.Units(line.sku(), (int)
                        (line.quantity() - line.refundedQuantity() - asked.getOrDefault(line.sku(), 0L))))
                .filter(left -> left.quantity() > 0)
                .toList();
    }

    Optional<String> refusalOf(List<ReturnEvent.Units> wanted, OrderDetails order, List<Return> earlier, Instant now) {
        Map<String, Long> left = Return.bySku(returnable(order, earlier, now));
        return obstacleTo(order, earlier, now)
                .or(() -> Return.bySku(wanted).entrySet().stream()
                        .filter(units -> units.getValue() > left.getOrDefault(units.getKey(), 0L))
                        .findFirst()
                        .map(units -> "The order has " + left.getOrDefault(units.getKey(), 0L) + " units of "
                                + units.getKey() + " left to return."));
    }

    private Optional<String> obstacleTo(OrderDetails order, List<Return> earlier, Instant now) {
        if (order.status() != OrderStatus.SHIPPED) {
            return Optional.of("Only a shipped order can be returned, and this one is " + order.status() + ".");
        }
        if (deadlineOf(order).filter(now::isBefore).isEmpty()) {
            return Optional.of(
                    days == 0
                            ? "This shop takes no returns here."
                            : "A return must be asked for within " + days + " days of shipping.");
        }
        return earlier.size() < MAX_RETURNS_PER_ORDER
                ? Optional.empty()
                : Optional.of("An order can have " + MAX_RETURNS_PER_ORDER + " returns.");
    }
}
