package dev.hotcart.order.placement;

import dev.hotcart.catalog.Offer;
import dev.hotcart.inventory.Allocation;
import dev.hotcart.order.CheckoutRule;
import dev.hotcart.pricing.Calculator;
import dev.hotcart.pricing.Quote;
import dev.hotcart.pricing.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** Decides a batch in memory, one request after another, each seeing what the last took. */
final class BatchDecision {

    private final Allocation stock;
    private final Map<String, Offer> offers;
    private final List<CheckoutRule.Round> rules;
    private final Calculator calculator;
    private final EarlierOrders earlier;
    private final BiFunction<OrderRequest, Quote, NewOrder> newOrder;
    private final List<NewOrder> accepted = new ArrayList<>();

    BatchDecision(
            Allocation stock,
            Map<String, Offer> offers,
            List<CheckoutRule.Round> rules,
            Calculator calculator,
            EarlierOrders earlier,
            BiFunction<OrderRequest, Quote, NewOrder> newOrder) {
        this.stock = stock;
        this.offers = offers;
        this.rules = rules;
        this.calculator = calculator;
        this.earlier = earlier;
        this.newOrder = newOrder;
    }

    Outcome decide(OrderRequest request, CheckoutRule.Purchase purchase) {
        return earlier.outcomeFor(request)
                .or(() -> Baskets.unknownSkus(request.quantities(), offers).map(Outcome.Refused::new))
                .or(() -> soldOut(request))
                .or(() -> againstRules(purchase))
                .orElseGet(() -> priceAndAccept(request, purchase));
    }

    List<NewOrder> accepted() {
        return accepted;
    }

    private Optional<Outcome> soldOut(OrderRequest request) {
        List<String> skus = stock.shortOf(request.quantities());
        return skus.isEmpty() ? Optional.empty() : Optional.of(Outcome.Refused.soldOut(skus));
    }

    private Optional<Outcome> againstRules(CheckoutRule.Purchase purchase) {
        return rules.stream()
                .flatMap(rule -> rule.judge(purchase).stream())
                .findFirst()
                .map(Outcome.Refused::new);
    }

    private Outcome priceAndAccept(OrderRequest request, CheckoutRule.Purchase purchase) {
        Long expected = request.terms().expectedTotal();
        return switch (calculator.quote(purchase.basket())) {
            case Refusal refusal -> new Outcome.Refused(refusal.toProblem());
            case Quote quote
            when expected != null && expected != quote.total() -> Outcome.Refused.priceChanged(quote.total());
            case Quote quote -> accept(request, purchase, quote);
        };
    }

    private Outcome accept(OrderRequest request, CheckoutRule.Purchase purchase, Quote quote) {
        request.quantities().forEach(stock::take);
        rules.forEach(rule -> rule.take(purchase));
        NewOrder order = newOrder.apply(request, quote);
        accepted.add(order);
        earlier.add(order.details().id(), request.key(), request.fingerprint(), request.cartRevision());
        return new Outcome.Placed(order.details());
    }
}
