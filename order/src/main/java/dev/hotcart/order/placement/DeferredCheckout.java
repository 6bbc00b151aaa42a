package dev.hotcart.order.placement;

import dev.hotcart.common.Problem;
import dev.hotcart.order.DeferredOrders;
import dev.hotcart.order.OrderTerms;
import dev.hotcart.order.lifecycle.OrderSettings;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;

@Service
class DeferredCheckout implements DeferredOrders {

    private final Checkout checkout;
    private final BatchTermsReader terms;
    private final OrderSettings settings;

    DeferredCheckout(Checkout checkout, BatchTermsReader terms, OrderSettings settings) {
        this.checkout = checkout;
        this.terms = terms;
        this.settings = settings;
    }

    @Override
    public void admit(long customerId, OrderTerms terms) {
        checkout.admit(customerId, terms);
    }

    @Override
    public List<Optional<Problem>> rehearse(List<Request> requests, Instant at) {
        List<OrderRequest> batch = requests.stream().map(OrderRequest::deferred).toList();
        BatchTerms met = terms.read(batch, at, false);
        return batch.stream().map(met::refusalOf).toList();
    }

    @Override
    public List<Optional<Problem>> place(List<Request> requests) {
        return checkout.placeInOrder(
                requests.stream().map(OrderRequest::deferred).toList());
    }

    @Override
    public Duration timeToPay() {
        return settings.payWithin();
    }
}
