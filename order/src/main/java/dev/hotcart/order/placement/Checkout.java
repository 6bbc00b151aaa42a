package dev.hotcart.order.placement;

import dev.hotcart.common.Created;
import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.GroupCommit;
import dev.hotcart.common.capacity.GroupCommits;
import dev.hotcart.inventory.Stores;
import dev.hotcart.order.CheckoutRule;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderTerms;
import dev.hotcart.order.domain.Order;
import dev.hotcart.order.lifecycle.OrderReader;
import dev.hotcart.pricing.CouponGuesses;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** The buyer's side of checkout: a request joins the next {@link OrderBatch}, and its thread waits for the commit. */
@Service
class Checkout {

    private final GroupCommit<OrderRequest, Outcome> batches;
    private final List<CheckoutRule> rules;
    private final Stores stores;
    private final CouponGuesses guesses;
    private final OrderReader orders;

    Checkout(
            GroupCommits groupCommits,
            OrderBatch batch,
            CheckoutMeters meters,
            List<CheckoutRule> rules,
            Stores stores,
            CouponGuesses guesses,
            OrderReader orders) {
        this.batches = groupCommits.start(
                "checkout", meters.watching(batch::place), OrderRequest::lineCount, OrderRequest::rowKeys);
        this.rules = rules;
        this.stores = stores;
        this.guesses = guesses;
        this.orders = orders;
    }

    Created<OrderDetails> place(OrderRequest request) {
        precheck(request.customerId(), request.terms());
        // A worker runs OrderBatch.place on this request and on all that came with it.
        return answer(request, batches.submit(request));
    }

    /** The checks that may have to wait, and so stay out of the batch. */
    void precheck(long customerId, OrderTerms terms) {
        Optional.ofNullable(terms.pickupStoreId()).ifPresent(stores::requireKnown);
        guesses.admit(customerId, terms.coupon());
    }

    Created<OrderDetails> answer(OrderRequest request, Outcome outcome) {
        return switch (outcome) {
            case Outcome.Placed(Order order) -> new Created<>(order.details(), false);
            case Outcome.Repeated(long orderId) -> new Created<>(orders.get(orderId), true);
            // At most once: the gate lets a last try pass.
            case Outcome.TryAgain _ -> answer(request, batches.submit(request.asLastTry()));
            case Outcome.Refused(Problem reason) -> throw explained(request, reason);
        };
    }

    /** A rule may know more than "sold out", such as that the units are for a draw's winners. */
    private Problem explained(OrderRequest request, Problem reason) {
        if (reason.code().equals(Outcome.Refused.SOLD_OUT)) {
            for (CheckoutRule rule : rules) {
                Optional<Problem> better =
                        rule.insteadOfSoldOut(request.quantities().keySet());
                if (better.isPresent()) {
                    return better.get();
                }
            }
        }
        return reason;
    }
}
