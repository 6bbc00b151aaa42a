package dev.hotcart.aftersale.returns;

import dev.hotcart.aftersale.ReturnEvent;
import dev.hotcart.common.Created;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Ids;
import dev.hotcart.common.Problem;
import dev.hotcart.order.Fulfilment;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.Outbox;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.springframework.stereotype.Service;

/** Each step holds the order's lock, and so meets every other return and refund of it one after the other. */
@Service
class Returns {
    private final Fulfilment fulfilment;
    private final ReturnTable table;
    private final ReturnPolicy policy;
    private final Outbox outbox;
    private final Ids ids;
    private final Clock clock;

    Returns(Fulfilment fulfilment, ReturnTable table, ReturnPolicy policy, Outbox outbox, Ids ids, Clock clock) {
        this.fulfilment = fulfilment;
        this.table = table;
        this.policy = policy;
        this.outbox = outbox;
        this.ids = ids;
        this.clock = clock;
    }

    Created<Return> request(String key, long orderId, List<ReturnEvent.Units> wanted, String reason) {
        List<ReturnEvent.Units> lines = Return.bySku(wanted).entrySet().stream()
                .map(units ->
                        new ReturnEvent.Units(units.getKey(), units.getValue().intValue()))
                .toList();
        return fulfilment.withLocked(orderId, locked -> {
            OrderDetails order = locked.details();
            Optional<Return> earlier = table.under(order.customerId(), key);
            if (earlier.isPresent()) {
                return new Created<>(
                        earlier.filter(same -> same.orderId() == orderId
                                        && same.lines().equals(lines)
                                        && same.reason().equals(reason))
                                .orElseThrow(IdempotencyKey::reused),
                        true);
            }
            Instant now = clock.instant();
            policy.refusalOf(wanted, order, table.of(orderId), now).ifPresent(why -> {
                throw Problem.conflict("not-returnable", why);
            });
            Return asked = Return.requested(ids.next(), order, lines, reason, now);
            table.insert(asked, key);
            outbox.publish(new Change(
                    Long.toString(asked.id()),
                    1,
                    now,
                    new ReturnEvent.Requested(asked.id(), orderId, order.customerId(), lines)));
            return new Created<>(asked, false);
        });
    }

    /** The refund, the stock and the return's state commit together. */
    Return receive(long id, boolean restock, long byId) {
        return decide(
                id,
                Return.Status.RECEIVED,
                (open, order) -> open.received(
                        order.refund(Return.bySku(open.lines()), restock, byId), restock, byId, clock.instant()));
    }

    Return decline(long id, String reason, long byId) {
        return decide(id, Return.Status.DECLINED, (open, _) -> open.declined(reason, byId, clock.instant()));
    }

    private Return decide(long id, Return.Status outcome, BiFunction<Return, Fulfilment.LockedOrder, Return> decision) {
        return fulfilment.withLocked(table.get(id).orderId(), order -> {
            Return current = table.get(id);
            if (current.status() == outcome) {
                return current;
            }
            if (current.status() != Return.Status.REQUESTED) {
                throw Problem.conflict("already-decided", "This return is " + current.status() + ".");
            }
            Return decided = decision.apply(current, order);
            table.update(decided);
            outbox.publish(new Change(Long.toString(id), 2, clock.instant(), eventOf(decided)));
            return decided;
        });
    }

    private static ReturnEvent eventOf(Return decided) {
        return decided.refundId() == null
                ? new ReturnEvent.Declined(decided.id(), decided.orderId(), decided.customerId())
                : new ReturnEvent.Received(
                        decided.id(),
                        decided.orderId(),
                        decided.customerId(),
                        decided.refundId(),
                        Boolean.TRUE.equals(decided.restocked()));
    }
}
