package dev.hotcart.order.placement;

import dev.hotcart.common.Unavailable;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.inventory.Allocation;
import dev.hotcart.inventory.Inventory;
import dev.hotcart.inventory.StockSnapshot;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.lifecycle.Line;
import dev.hotcart.outbox.Outbox;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

/** Decides and stores a whole batch in one transaction, so a hot row is locked and synced once for all its orders. */
@Component
class BatchCommitter {

    /** {@code outcomes} are in the order of the requests; {@code stock} is what the commit left. */
    record Result(List<Outcome> outcomes, List<OrderDetails> orders, List<StockSnapshot> stock) {}

    private final Transactions transactions;
    private final Inventory inventory;
    private final BatchTermsReader termsReader;
    private final PlacedOrders placed;
    private final NewOrderFactory factory;
    private final Outbox outbox;
    private final Clock clock;

    BatchCommitter(
            Transactions transactions,
            Inventory inventory,
            BatchTermsReader termsReader,
            PlacedOrders placed,
            NewOrderFactory factory,
            Outbox outbox,
            Clock clock) {
        this.transactions = transactions;
        this.inventory = inventory;
        this.termsReader = termsReader;
        this.placed = placed;
        this.factory = factory;
        this.outbox = outbox;
        this.clock = clock;
    }

    /** Optimistic at first. After a conflict it locks the rows, so that no instance starves. */
    Result commit(List<OrderRequest> requests) {
        return transactions.callWithAttempt(attempt -> decideAndStore(requests, attempt > 1));
    }

    /**
     * Makes no further attempt that would outlast its callers. It would hold the hot row throughout, so an instance with a
     * slow link to MySQL would keep the others from selling.
     */
    Result commitWithin(Duration timeLeft, List<OrderRequest> requests) {
        long halfTimeNanos = System.nanoTime() + timeLeft.toNanos() / 2;
        return transactions.callWithAttempt(attempt -> {
            if (attempt > 1 && System.nanoTime() - halfTimeNanos >= 0) {
                throw Unavailable.database();
            }
            return decideAndStore(requests, attempt > 1);
        });
    }

    private Result decideAndStore(List<OrderRequest> requests, boolean lock) {
        // Stock is read first, so its version also guards what a sale's rule reads after it. Keys are read last, or
        // the second click of a double click could be refused for the units that the first has just taken.
        Allocation stock = inventory.beginAllocation(OrderRequest.skusOf(requests), lock);
        Instant now = clock.instant();
        BatchTerms terms = termsReader.read(requests, now, lock);
        EarlierOrders earlier = placed.before(requests);

        BatchDecision decision = new BatchDecision(
                stock, terms, earlier, (request, quote) -> factory.create(request, quote, terms, now));
        List<Outcome> outcomes = requests.stream().map(decision::decide).toList();

        List<NewOrder> orders = decision.accepted();
        inventory.reserve(stock);
        inventory.sell(
                Line.unitsBySku(orders.stream().filter(NewOrder::isFree).flatMap(order -> order.lines().stream())));
        terms.storeWhatWasTaken();
        placed.insert(orders);
        outbox.publish(orders.stream().flatMap(NewOrder::changes).toList());
        return new Result(
                outcomes,
                orders.stream().map(NewOrder::details).toList(),
                terms.offers().keySet().stream().map(stock::after).toList());
    }
}
