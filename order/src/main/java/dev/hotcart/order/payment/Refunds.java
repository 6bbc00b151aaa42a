package dev.hotcart.order.payment;

import dev.hotcart.common.Created;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Ids;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Sha256;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.RefundEvent;
import dev.hotcart.order.RefundReason;
import dev.hotcart.order.lifecycle.Order;
import dev.hotcart.order.lifecycle.OrderTransactions;
import dev.hotcart.order.lifecycle.RefundDecision;
import dev.hotcart.order.lifecycle.RefundWish;
import dev.hotcart.outbox.Outbox;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

/** Refunds orders. The money becomes due in the transaction that changes the order and moves its stock. */
@Service
class Refunds {

    /** Fingerprints are stored, so their form is permanent: a mapper of its own keeps settings from changing it. */
    private static final JsonMapper CANONICAL = new JsonMapper();

    private final OrderTransactions orders;
    private final PaymentLocks payments;
    private final PartRefunds parts;
    private final MoneyReader reader;
    private final RefundEvents events;
    private final Outbox outbox;
    private final Ids ids;
    private final Clock clock;

    Refunds(
            OrderTransactions orders,
            PaymentLocks payments,
            PartRefunds parts,
            MoneyReader reader,
            RefundEvents events,
            Outbox outbox,
            Ids ids,
            Clock clock) {
        this.orders = orders;
        this.payments = payments;
        this.parts = parts;
        this.reader = reader;
        this.events = events;
        this.outbox = outbox;
        this.ids = ids;
        this.clock = clock;
    }

    OrderDetails refundAllThatIsLeft(long orderId, boolean restock, long byId) {
        return orders.changeOne(orderId, order -> {
            if (order.isPartlyRefunded()) {
                grant(order, order.refundable().all(restock), new PartRefunds.Origin(byId, null, null));
            } else if (order.refundWhole(restock, byId, clock.instant())) {
                payments.ofOrder(orderId)
                        .flatMap(payment -> payment.refundWithItsOrder(byId, clock.instant()))
                        .ifPresent(outbox::publish);
            }
            return order.details();
        });
    }

    /** The key is looked up under the order's lock, so a double click waits for the first click and then finds it. */
    Created<Refund> refundPart(IdempotencyKey key, long orderId, RefundWish wish) {
        String fingerprint = Sha256.hexOf(CANONICAL.writeValueAsString(
                List.of(orderId, wish.units(), wish.shipping(), wish.amount(), wish.restock())));
        return orders.changeOne(orderId, order -> {
            Optional<PartRefunds.Earlier> earlier = parts.under(key);
            if (earlier.isPresent() && !earlier.get().fingerprint().equals(fingerprint)) {
                throw IdempotencyKey.reused();
            }
            long id = earlier.map(PartRefunds.Earlier::id)
                    .orElseGet(() -> grant(
                            order,
                            granted(order.refundable().decide(wish)),
                            new PartRefunds.Origin(key.callerId(), key.value(), fingerprint)));
            return new Created<>(reader.refund(id), earlier.isPresent());
        });
    }

    /** For money that has gone back already, so no {@code refund.due} asks for it. Empty if the order has none left. */
    Optional<Long> recordSent(Order order, long amount) {
        OrderDetails details = order.details();
        long recorded = Math.min(amount, details.total() - details.refunded());
        if (recorded == 0) {
            return Optional.empty();
        }
        RefundDecision decision = order.refundable().decide(new RefundWish(new TreeMap<>(), false, recorded, false));
        return Optional.of(store(order, granted(decision), new PartRefunds.Origin(null, null, null)));
    }

    private long grant(Order order, RefundDecision.Granted part, PartRefunds.Origin origin) {
        long id = store(order, part, origin);
        if (part.amount() > 0) {
            Payment payment = payments.ofOrder(order.id()).orElseThrow();
            events.publish(
                    payment,
                    new RefundEvent.Due(
                            payment.paymentId(),
                            Long.toString(order.id()),
                            part.amount(),
                            payment.currency(),
                            RefundReason.ORDER_REFUNDED,
                            id));
        }
        return id;
    }

    private long store(Order order, RefundDecision.Granted part, PartRefunds.Origin origin) {
        long id = ids.next();
        Instant now = clock.instant();
        order.refundPart(id, part, origin.byId(), now);
        parts.insert(id, order.details(), part, origin, now);
        return id;
    }

    private static RefundDecision.Granted granted(RefundDecision decision) {
        return switch (decision) {
            case RefundDecision.Granted part -> part;
            case RefundDecision.NeverPaid(OrderStatus status) -> throw Order.wrongStatus(status, "refunded");
            case RefundDecision.NotInOrder(List<String> skus) ->
                throw Problem.unprocessable("unknown-sku", "The order has no line for the SKUs in skus.")
                        .with("skus", skus);
            case RefundDecision.MoreThanPaid(String excess, long refundable) ->
                throw Problem.conflict("more-than-paid", excess).with("refundable", refundable);
        };
    }
}
