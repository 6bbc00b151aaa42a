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
    private final OrderBatch batch;
    private final CheckoutMeters meters;
    private final PricesAndRulesReader terms;
    private final OrderSettings settings;

    DeferredCheckout(
            Checkout checkout,
            OrderBatch batch,
            CheckoutMeters meters,
            PricesAndRulesReader terms,
            OrderSettings settings) {
        this.checkout = checkout;
        this.batch = batch;
        this.meters = meters;
        this.terms = terms;
        this.settings = settings;
    }

    @Override
    public void admit(long customerId, OrderTerms terms) {
        checkout.precheck(customerId, terms);
    }

    @Override
    public List<Optional<Problem>> rehearse(List<Request> requests, Instant at) {
        List<OrderRequest> wanted =
                requests.stream().map(OrderRequest::deferred).toList();
        PricesAndRules met = terms.read(wanted, at, false);
        return wanted.stream().map(met::refusalOf).toList();
    }

    @Override
    public List<Optional<Problem>> place(List<Request> requests) {
        // It passes the gate by, which may put a later request first.
        return meters
                .watching(wanted -> batch.placeInMysql(wanted).outcomes())
                .apply(requests.stream().map(OrderRequest::deferred).toList())
                .stream()
                .map(outcome -> outcome instanceof Outcome.Refused(Problem reason)
                        ? Optional.of(reason)
                        : Optional.<Problem>empty())
                .toList();
    }

    @Override
    public Duration timeToPay() {
        return settings.payWithin();
    }
}
