package dev.hotcart.order.payment;

import static java.util.Objects.requireNonNull;

import dev.hotcart.common.Created;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Ids;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Sha256;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.RefundReason;
import dev.hotcart.order.domain.Order;
import dev.hotcart.order.domain.RefundDecision;
import dev.hotcart.order.domain.RefundWish;
import dev.hotcart.order.lifecycle.OrderTransactions;
import dev.hotcart.order.payment.RefundTable.Origin;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

/** Refunds orders. The money becomes due in the transaction that changes the order and moves its stock. */
@Service
public class Refunds {

    /** Fingerprints are stored, so their form is permanent: a mapper of its own keeps settings from changing it. */
    private static final JsonMapper CANONICAL = new JsonMapper();

    private final OrderTransactions orders;
    private final PaymentTable payments;
    private final RefundTable refunds;
    private final MoneyReader reader;
    private final Ids ids;
    private final Clock clock;

    Refunds(
            OrderTransactions orders,
            PaymentTable payments,
            RefundTable refunds,
            MoneyReader reader,
            Ids ids,
            Clock clock) {
        this.orders = orders;
        this.payments = payments;
        this.refunds = refunds;
        this.reader = reader;
        this.ids = ids;
        this.clock = clock;
    }

    /** A repeat changes nothing. After plain amounts, only the units may be left. */
    OrderDetails refundAllThatIsLeft(long orderId, boolean restock, long byId) {
        return orders.changeOne(orderId, order -> {
            if (order.status() != OrderStatus.REFUNDED
                    || (restock && order.refundable().hasUnits())) {
                grant(order, order.refundable().all(restock), new Origin(byId, null, null));
            }
            return order.details();
        });
    }

    /** The key is looked up under the order's lock, so a double click waits for the first click and then finds it. */
    Created<RefundDetails> refundPart(IdempotencyKey key, long orderId, RefundWish wish) {
        String fingerprint = Sha256.hexOf(CANONICAL.writeValueAsString(
                List.of(orderId, wish.units(), wish.shipping(), wish.amount(), wish.restock())));
        return orders.changeOne(orderId, order -> {
            Optional<RefundTable.Earlier> earlier = refunds.under(key);
            if (earlier.isPresent() && !earlier.get().fingerprint().equals(fingerprint)) {
                throw IdempotencyKey.reused();
            }
            long id = earlier.map(RefundTable.Earlier::id)
                    .orElseGet(() -> grant(
                            order,
                            granted(order.refundable().decide(wish)),
                            new Origin(key.callerId(), key.value(), fingerprint)));
            return new Created<>(reader.refund(id), earlier.isPresent());
        });
    }

    /** The caller holds the order's lock. */
    public long refundUnits(Order order, SortedMap<String, Long> units, boolean restock, long byId) {
        return grant(
                order,
                granted(order.refundable().decide(new RefundWish(units, false, 0, restock))),
                new Origin(byId, null, null));
    }

    /** For money that has gone back already, so no {@code refund.due} asks for it. Empty if the order has none left. */
    Optional<Refund> recordSent(Order order, long amount) {
        long recorded = Math.min(
                amount, order.header().charges().total() - order.refunded().amount());
        return recorded == 0
                ? Optional.empty()
                : Optional.of(store(
                        order,
                        granted(order.refundable().decide(new RefundWish(new TreeMap<>(), false, recorded, false))),
                        Origin.THE_SHOP));
    }

    private long grant(Order order, RefundDecision.Granted granted, Origin origin) {
        order.requireUndisputed();
        Refund refund = store(order, granted, origin);
        if (refund.isDue()) {
            payments.publish(requireNonNull(refund.paymentId()), refund.dueEvent());
        }
        return refund.id();
    }

    /** A refund of nothing but units is settled at once. */
    private Refund store(Order order, RefundDecision.Granted granted, Origin origin) {
        long id = ids.next();
        Instant now = clock.instant();
        order.refund(id, granted, origin.byId(), now);
        String paymentId =
                payments.lockOfOrder(order.id()).map(Payment::paymentId).orElse(null);
        Refund due = Refund.due(
                id,
                paymentId,
                Long.toString(order.id()),
                granted.amount(),
                order.header().charges().currency(),
                RefundReason.ORDER_REFUNDED);
        Refund refund = granted.amount() == 0 ? due.settled() : due;
        refunds.insert(List.of(new RefundTable.NewRefund(refund, granted, origin)), now);
        return refund;
    }

    private static RefundDecision.Granted granted(RefundDecision decision) {
        return switch (decision) {
            case RefundDecision.Granted part -> part;
            case RefundDecision.NeverPaid(OrderStatus status) -> throw Order.wrongStatus(status, "refunded");
            case RefundDecision.NoUnitsToRestock _ ->
                throw Problem.invalid("restock", "needs lines, unless the amount is all that is left to refund");
            case RefundDecision.NotInOrder(List<String> skus) ->
                throw Problem.unprocessable("unknown-sku", "The order has no line for the SKUs in skus.")
                        .with("skus", skus);
            case RefundDecision.MoreThanPaid(String excess, long refundable) ->
                throw Problem.conflict("more-than-paid", excess).with("refundable", refundable);
        };
    }
}
