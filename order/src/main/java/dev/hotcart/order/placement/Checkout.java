package dev.hotcart.order.placement;

import static java.util.stream.Collectors.toMap;

import dev.hotcart.common.Created;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.BatchLanes;
import dev.hotcart.common.capacity.RightOfWay;
import dev.hotcart.common.monitoring.Traces;
import dev.hotcart.inventory.Inventory;
import dev.hotcart.inventory.Stores;
import dev.hotcart.order.CheckoutRule;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderTerms;
import dev.hotcart.order.lifecycle.OrderReader;
import dev.hotcart.pricing.CouponGuesses;
import dev.hotcart.pricing.Coupons;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Service;

/** The way in for a request: it joins the queue for its size, and its thread waits for the batch to commit. */
@Service
public class Checkout implements AutoCloseable {

    private final BatchLanes<OrderRequest, Outcome> queues;
    private final BatchRunner runner;
    private final List<CheckoutRule> rules;
    private final Inventory inventory;
    private final Coupons coupons;
    private final CouponGuesses guesses;
    private final PlacedOrders placed;
    private final OrderReader orders;
    private final Stores stores;

    Checkout(
            BatchRunner runner,
            List<CheckoutRule> rules,
            PlacedOrders placed,
            OrderReader orders,
            Inventory inventory,
            Coupons coupons,
            CouponGuesses guesses,
            Stores stores,
            RightOfWay rightOfWay,
            Traces traces) {
        this.queues = new BatchLanes<>(
                "checkout",
                request -> request.quantities().size(),
                rightOfWay,
                batch -> traces.spanEach(
                        "checkout batch", batch, job -> job.request().traceParent(), () -> runner.run(batch)));
        this.runner = runner;
        this.rules = rules;
        this.inventory = inventory;
        this.coupons = coupons;
        this.guesses = guesses;
        this.placed = placed;
        this.orders = orders;
        this.stores = stores;
    }

    public Created<OrderDetails> place(OrderRequest request) {
        admit(request.customerId(), request.terms());
        boolean wantsStuckRow = request.quantities().keySet().stream().anyMatch(inventory::isStuck)
                || request.couponUse().filter(coupons::isStuck).isPresent();
        Outcome outcome = queues.submit(request, wantsStuckRow);
        if (outcome.label().equals(Outcome.Refused.SOLD_OUT)) {
            for (CheckoutRule rule : rules) {
                outcome = rule.insteadOfSoldOut(request.quantities().keySet())
                        .<Outcome>map(Outcome.Refused::new)
                        .orElse(outcome);
            }
        }
        return answer(outcome);
    }

    /** The checks that may have to wait, and so stay out of the batch. */
    public void admit(long customerId, OrderTerms terms) {
        Optional.ofNullable(terms.pickupStoreId()).ifPresent(stores::requireKnown);
        guesses.admit(customerId, terms.coupon());
    }

    /** As a batch of their own, on this thread. Answers each one's refusal. */
    public List<Optional<Problem>> placeInOrder(List<OrderRequest> requests) {
        return runner.runInOrder(requests).stream()
                .map(outcome -> outcome instanceof Outcome.Refused(Problem reason)
                        ? Optional.of(reason)
                        : Optional.<Problem>empty())
                .toList();
    }

    public Optional<Created<OrderDetails>> findEarlier(IdempotencyKey key, String fingerprint) {
        return placed.find(List.of(key), List.of())
                .underKey(key, () -> fingerprint)
                .map(this::answer);
    }

    public Map<UUID, OrderDetails> findMadeFrom(List<UUID> cartRevisions) {
        return placed.find(List.of(), cartRevisions).idsByCartRevision().entrySet().stream()
                .collect(toMap(Map.Entry::getKey, made -> orders.get(made.getValue())));
    }

    private Created<OrderDetails> answer(Outcome outcome) {
        return switch (outcome) {
            case Outcome.Placed(OrderDetails order) -> new Created<>(order, false);
            case Outcome.Repeated(long orderId) -> new Created<>(orders.get(orderId), true);
            case Outcome.Refused(Problem reason) -> throw reason;
        };
    }

    @Override
    public void close() {
        queues.close();
    }
}
