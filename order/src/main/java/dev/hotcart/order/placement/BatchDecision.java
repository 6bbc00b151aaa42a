package dev.hotcart.order.placement;

import dev.hotcart.inventory.Allocation;
import dev.hotcart.pricing.Quote;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Decides a batch in memory, one request after another, each seeing what the last took. */
final class BatchDecision {
    private final Allocation stock;
    private final BatchTerms terms;
    private final EarlierOrders earlier;
    private final BiFunction<OrderRequest, Quote, NewOrder> newOrder;
    private final List<NewOrder> accepted = new ArrayList<>();

    BatchDecision(
            Allocation stock,
            BatchTerms terms,
            EarlierOrders earlier,
            BiFunction<OrderRequest, Quote, NewOrder> newOrder) {
        this.stock = stock;
        this.terms = terms;
        this.earlier = earlier;
        this.newOrder = newOrder;
    }

    Outcome decide(OrderRequest request) {
        return earlier.outcomeFor(request)
                .or(() -> terms.unknownSkus(request).map(Outcome.Refused::new))
                .or(() -> soldOut(request))
                .or(() -> terms.againstRules(request).map(Outcome.Refused::new))
                .orElseGet(() -> terms.price(request, quote -> accept(request, quote), Outcome.Refused::new));
    }

    List<NewOrder> accepted() {
        return accepted;
    }

    private Optional<Outcome> soldOut(OrderRequest request) {
        List<String> skus = stock.shortOf(request.quantities());
        return skus.isEmpty() ? Optional.empty() : Optional.of(Outcome.Refused.soldOut(skus));
    }

    private Outcome accept(OrderRequest request, Quote quote) {
        NewOrder order = newOrder.apply(request, quote);
        long id = order.details().id();
        request.quantities().forEach(stock::take);
        terms.take(request, id);
        earlier.add(id, request.key(), request::fingerprint, request.cartRevision());
        accepted.add(order);
        return new Outcome.Placed(order.details());
    }
}
