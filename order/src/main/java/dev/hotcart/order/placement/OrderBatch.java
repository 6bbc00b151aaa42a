package dev.hotcart.order.placement;

import dev.hotcart.common.Ids;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.inventory.Allocation;
import dev.hotcart.inventory.Holds;
import dev.hotcart.inventory.Inventory;
import dev.hotcart.inventory.StockGate;
import dev.hotcart.inventory.StockSnapshot;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.closing.PaymentDeadlines;
import dev.hotcart.order.domain.Line;
import dev.hotcart.order.domain.Order;
import dev.hotcart.outbox.Outbox;
import java.time.Clock;
import java.util.List;
import org.springframework.stereotype.Component;

/** Places a batch of orders in one transaction. It runs on a worker's thread, while the buyers' threads wait. */
@Component
class OrderBatch {

    /** {@code outcomes} are in the order of the requests; {@code stock} is what the commit left. */
    record Committed(List<Outcome> outcomes, List<Order> orders, List<StockSnapshot> stock) {
        static final Committed NOTHING = new Committed(List.of(), List.of(), List.of());
    }

    private final StockGate gate;
    private final Transactions transactions;
    private final Inventory inventory;
    private final PricesAndRulesReader reader;
    private final PlacedOrders placed;
    private final Outbox outbox;
    private final PaymentDeadlines deadlines;
    private final Ids ids;
    private final Clock clock;

    OrderBatch(
            StockGate gate,
            Transactions transactions,
            Inventory inventory,
            PricesAndRulesReader reader,
            PlacedOrders placed,
            Outbox outbox,
            PaymentDeadlines deadlines,
            Ids ids,
            Clock clock) {
        this.gate = gate;
        this.transactions = transactions;
        this.inventory = inventory;
        this.reader = reader;
        this.placed = placed;
        this.outbox = outbox;
        this.deadlines = deadlines;
        this.ids = ids;
        this.clock = clock;
    }

    /** Asks the gate, commits what it lets through, and tells it what stock is left. */
    List<Outcome> place(List<OrderRequest> requests) {
        Holds holds = gate.hold(requests.stream().map(OrderRequest::quantities).toList());
        GateResult sorted = new GateResult(requests, holds.verdicts());
        Committed committed = Committed.NOTHING;
        try {
            // A retry must get its order, even though that order took the last unit.
            EarlierOrders ofSoldOut = placed.findEarlier(sorted.soldOut());
            committed = placeInMysql(sorted.passed());
            return sorted.merge(ofSoldOut, committed.outcomes());
        } finally {
            gate.release(holds, committed.stock());
        }
    }

    /** The first attempt locks the stock only to write it. After a conflict it locks before it reads, so that no instance starves. */
    Committed placeInMysql(List<OrderRequest> requests) {
        if (requests.isEmpty()) {
            return Committed.NOTHING;
        }
        Committed committed = transactions.callWithAttempt(attempt -> readDecideAndWrite(requests, attempt > 1));
        deadlines.watch(committed.orders());
        return committed;
    }

    /** MySQL commits when this returns. */
    private Committed readDecideAndWrite(List<OrderRequest> requests, boolean lock) {
        // Stock is read first, so its version also guards what a sale's rule reads after it. Keys are read last, or
        // the second click of a double click could be refused for the units that the first has just taken.
        Allocation stock = inventory.beginAllocation(OrderRequest.skusOf(requests), lock);
        PricesAndRules pricesAndRules = reader.read(requests, clock.instant(), lock);
        EarlierOrders earlier = placed.findEarlier(requests);

        BatchDecision decision = new BatchDecision(stock, pricesAndRules, earlier, ids);
        List<Outcome> outcomes = requests.stream().map(decision::decide).toList();
        List<Order> orders = decision.accepted().stream().map(NewOrder::order).toList();

        inventory.reserve(stock);
        // A free order is paid at once.
        inventory.sell(Line.unitsBySku(orders.stream()
                .filter(order -> order.status() == OrderStatus.PAID)
                .flatMap(order -> order.lines().stream())));
        pricesAndRules.storeWhatWasTaken();
        placed.insert(decision.accepted());
        outbox.publish(
                orders.stream().flatMap(order -> order.changes().stream()).toList());

        return new Committed(
                outcomes,
                orders,
                pricesAndRules.skus().stream().map(stock::after).toList());
    }
}
