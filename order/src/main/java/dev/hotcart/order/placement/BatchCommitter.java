package dev.hotcart.order.placement;

import static java.util.stream.Collectors.toSet;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.catalog.Offer;
import dev.hotcart.common.Transactions;
import dev.hotcart.inventory.Allocation;
import dev.hotcart.inventory.Inventory;
import dev.hotcart.inventory.StockSnapshot;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.lifecycle.Line;
import dev.hotcart.order.lifecycle.SaleAllowances;
import dev.hotcart.outbox.Outbox;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Decides and stores a whole batch in one transaction, so a hot row is locked and synced once for all its orders. */
@Component
class BatchCommitter {

    /** {@code outcomes} are in the order of the requests; {@code stock} is what the commit left. */
    record Result(List<Outcome> outcomes, List<OrderDetails> orders, List<StockSnapshot> stock) {}

    private final Transactions transactions;
    private final Inventory inventory;
    private final Catalog catalog;
    private final SaleAllowances allowances;
    private final PlacedOrders placed;
    private final NewOrderFactory factory;
    private final Outbox outbox;
    private final Clock clock;

    BatchCommitter(
            Transactions transactions,
            Inventory inventory,
            Catalog catalog,
            SaleAllowances allowances,
            PlacedOrders placed,
            NewOrderFactory factory,
            Outbox outbox,
            Clock clock) {
        this.transactions = transactions;
        this.inventory = inventory;
        this.catalog = catalog;
        this.allowances = allowances;
        this.placed = placed;
        this.factory = factory;
        this.outbox = outbox;
        this.clock = clock;
    }

    /** Optimistic at first. After a conflict it locks the rows, so that no instance starves. */
    Result commit(List<OrderRequest> requests) {
        return transactions.callWithAttempt(attempt -> decideAndStore(requests, attempt > 1));
    }

    private Result decideAndStore(List<OrderRequest> requests, boolean lock) {
        Set<String> skus = requests.stream()
                .flatMap(request -> request.quantities().keySet().stream())
                .collect(toSet());
        // The order of these reads matters. Stock is first, so its version also guards the allowances read after it.
        // Keys are last, or a double click could be refused for the units that its own twin has just taken.
        Allocation stock = inventory.beginAllocation(skus, lock);
        Instant now = clock.instant();
        Map<String, Offer> offers = catalog.offers(skus, now);
        Map<SaleAllowances.Key, Long> used = allowances.used(BatchDecision.allowancesAtStake(requests, offers));
        EarlierOrders earlier = placed.before(requests);

        BatchDecision decision = new BatchDecision(
                stock, offers, used, earlier, (request, lines) -> factory.create(request, lines, now));
        List<Outcome> outcomes = requests.stream().map(decision::decide).toList();

        List<NewOrder> orders = decision.accepted();
        inventory.reserve(stock);
        inventory.sell(
                Line.unitsBySku(orders.stream().filter(NewOrder::isFree).flatMap(order -> order.lines().stream())));
        allowances.add(decision.allowancesTaken());
        placed.insert(orders);
        outbox.publish(orders.stream().flatMap(NewOrder::changes).toList());
        return new Result(
                outcomes,
                orders.stream().map(NewOrder::details).toList(),
                offers.keySet().stream().map(stock::after).toList());
    }
}
