package dev.hotcart.order.placement;

import dev.hotcart.common.Ids;
import dev.hotcart.inventory.Allocation;
import dev.hotcart.order.domain.Charges;
import dev.hotcart.order.domain.Header;
import dev.hotcart.order.domain.Order;
import dev.hotcart.pricing.Quote;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Decides a batch in memory, one request after another, each seeing what the last took. */
final class BatchDecision {
    private final Allocation stock;
    private final PricesAndRules pricesAndRules;
    private final EarlierOrders earlier;
    private final Ids ids;
    private final List<NewOrder> accepted = new ArrayList<>();

    BatchDecision(Allocation stock, PricesAndRules pricesAndRules, EarlierOrders earlier, Ids ids) {
        this.stock = stock;
        this.pricesAndRules = pricesAndRules;
        this.earlier = earlier;
        this.ids = ids;
    }

    Outcome decide(OrderRequest request) {
        return earlier.outcomeFor(request)
                .or(() -> pricesAndRules.unknownSkus(request).map(Outcome.Refused::new))
                .or(() -> soldOut(request))
                .or(() -> pricesAndRules.againstRules(request).map(Outcome.Refused::new))
                .orElseGet(() -> pricesAndRules.price(request, quote -> accept(request, quote), Outcome.Refused::new));
    }

    List<NewOrder> accepted() {
        return accepted;
    }

    private Optional<Outcome> soldOut(OrderRequest request) {
        List<String> skus = stock.shortOf(request.quantities());
        return skus.isEmpty() ? Optional.empty() : Optional.of(Outcome.Refused.soldOut(skus));
    }

    private Outcome accept(OrderRequest request, Quote quote) {
        Header header = new Header(
                ids.next(),
                request.customerId(),
                Charges.of(quote),
                request.terms().shipTo(),
                request.terms().pickupStoreId(),
                pricesAndRules.deadlineFor(request),
                request.terms().termsVersion(),
                request.traceParent());
        Order order = Order.place(header, pricesAndRules.linesOf(quote), pricesAndRules.now());
        request.quantities().forEach(stock::take);
        pricesAndRules.take(request, order.id());
        earlier.add(order.id(), request.key(), request::fingerprint);
        Optional.ofNullable(request.cartRevision()).ifPresent(revision -> earlier.addCart(order.id(), revision));
        accepted.add(new NewOrder(request, order));
        return new Outcome.Placed(order);
    }
}
