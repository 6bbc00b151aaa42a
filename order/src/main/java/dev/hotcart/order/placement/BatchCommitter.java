package dev.hotcart.order.placement;

import static java.util.stream.Collectors.toSet;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.catalog.Offer;
import dev.hotcart.common.Transactions;
import dev.hotcart.inventory.Allocation;
import dev.hotcart.inventory.Inventory;
import dev.hotcart.inventory.StockSnapshot;
import dev.hotcart.order.CheckoutRule;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.lifecycle.Line;
import dev.hotcart.outbox.Outbox;
import dev.hotcart.pricing.Calculator;
import dev.hotcart.pricing.Pricing;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** Decides and stores a whole batch in one transaction, so a hot row is locked and synced once for all its orders. */
@Component
class BatchCommitter {

    /** {@code outcomes} are in the order of the requests; {@code stock} is what the commit left. */
    record Result(List<Outcome> outcomes, List<OrderDetails> orders, List<StockSnapshot> stock) {}

    private final Transactions transactions;
    private final Inventory inventory;
    private final Catalog catalog;
    private final List<CheckoutRule> rules;
    private final Pricing pricing;
    private final PlacedOrders placed;
    private final NewOrderFactory factory;
    private final Outbox outbox;
    private final Clock clock;

    BatchCommitter(
            Transactions transactions,
            Inventory inventory,
            Catalog catalog,
            List<CheckoutRule> rules,
            Pricing pricing,
            PlacedOrders placed,
            NewOrderFactory factory,
            Outbox outbox,
            Clock clock) {
        this.transactions = transactions;
        this.inventory = inventory;
        this.catalog = catalog;
        this.rules = rules;
        this.pricing = pricing;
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
        // The order of these reads matters. Stock is first, so its version also guards what a sale's rule reads after
        // it.
        // Keys are last, or a double click could be refused for the units that its own twin has just taken.
        Allocation stock = inventory.beginAllocation(skus, lock);
        Instant now = clock.instant();
        Map<String, Offer> offers = catalog.offers(skus, now);
        List<CheckoutRule.Purchase> purchases = requests.stream()
                .map(request -> new CheckoutRule.Purchase(
                        request.customerId(), Baskets.of(request.quantities(), request.terms(), offers)))
                .toList();
        List<CheckoutRule.Round> rounds =
                rules.stream().map(rule -> rule.load(purchases, lock)).toList();
        Calculator calculator = pricing.calculator(
                purchases.stream().map(CheckoutRule.Purchase::basket).toList(), now);
        EarlierOrders earlier = placed.before(requests);

        BatchDecision decision = new BatchDecision(
                stock,
                offers,
                rounds,
                calculator,
                earlier,
                (request, quote) -> factory.create(request, quote, offers, now));
        List<Outcome> outcomes = IntStream.range(0, requests.size())
                .mapToObj(i -> decision.decide(requests.get(i), purchases.get(i)))
                .toList();

        List<NewOrder> orders = decision.accepted();
        inventory.reserve(stock);
        inventory.sell(
                Line.unitsBySku(orders.stream().filter(NewOrder::isFree).flatMap(order -> order.lines().stream())));
        rounds.forEach(CheckoutRule.Round::store);
        placed.insert(orders);
        outbox.publish(orders.stream().flatMap(NewOrder::changes).toList());
        return new Result(
                outcomes,
                orders.stream().map(NewOrder::details).toList(),
                offers.keySet().stream().map(stock::after).toList());
    }
}
