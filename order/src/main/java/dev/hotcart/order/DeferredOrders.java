package dev.hotcart.order;

import dev.hotcart.common.Problem;
import dev.hotcart.common.Unavailable;
import dev.hotcart.order.lifecycle.OrderSettings;
import dev.hotcart.order.placement.BatchTerms;
import dev.hotcart.order.placement.BatchTermsReader;
import dev.hotcart.order.placement.Checkout;
import dev.hotcart.order.placement.OrderRequest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Orders that a customer asks for now, and that the shop places later in their name. */
@Service
public class DeferredOrders {
    /** @param id stands in for the idempotency key: one customer and one id make one order at most */
    public record Request(long id, long customerId, Map<String, Integer> quantities, OrderTerms terms) {}

    private final Checkout checkout;
    private final BatchTermsReader terms;
    private final OrderSettings settings;

    DeferredOrders(Checkout checkout, BatchTermsReader terms, OrderSettings settings) {
        this.checkout = checkout;
        this.terms = terms;
        this.settings = settings;
    }

    /** Call it first, outside any transaction. It refuses an unknown store, and a customer who guesses at coupons. */
    public void admit(long customerId, OrderTerms terms) {
        checkout.admit(customerId, terms);
    }

    /** For each request on its own, why checkout would refuse it at that time, stock aside. It changes nothing. */
    public List<Optional<Problem>> rehearse(List<Request> requests, Instant at) {
        List<OrderRequest> batch = requests.stream().map(OrderRequest::deferred).toList();
        BatchTerms met = terms.read(batch, at, false);
        return batch.stream().map(met::refusalOf).toList();
    }

    /**
     * Places them in this order, in one transaction, and answers each one's refusal. A rule learns of the orders.
     *
     * @throws Unavailable if they must be tried again
     */
    public List<Optional<Problem>> place(List<Request> requests) {
        return checkout.placeInOrder(
                requests.stream().map(OrderRequest::deferred).toList());
    }

    /** The shop's own, which a rule can only shorten. */
    public Duration timeToPay() {
        return settings.payWithin();
    }
}
