package dev.hotcart.order.placement;

import static java.util.Comparator.naturalOrder;
import static java.util.Objects.requireNonNull;

import dev.hotcart.catalog.Offer;
import dev.hotcart.common.Problem;
import dev.hotcart.order.CheckoutRule;
import dev.hotcart.order.domain.Line;
import dev.hotcart.pricing.Basket;
import dev.hotcart.pricing.Priced;
import dev.hotcart.pricing.Quote;
import dev.hotcart.pricing.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;

/** The prices and rules that the requests of one batch meet. */
final class PricesAndRules {
    private final Map<String, Offer> offers;
    private final IdentityHashMap<OrderRequest, CheckoutRule.Purchase> purchases;
    private final List<CheckoutRule.Round> rules;
    private final BiFunction<OrderRequest, Basket, Priced> calculator;
    private final Instant now;
    private final Duration payWithin;

    PricesAndRules(
            Map<String, Offer> offers,
            IdentityHashMap<OrderRequest, CheckoutRule.Purchase> purchases,
            List<CheckoutRule.Round> rules,
            BiFunction<OrderRequest, Basket, Priced> calculator,
            Instant now,
            Duration payWithin) {
        this.offers = offers;
        this.purchases = purchases;
        this.rules = rules;
        this.calculator = calculator;
        this.now = now;
        this.payWithin = payWithin;
    }

    /** Whatever the stock, and as if it were the only request. */
    Optional<Problem> refusalOf(OrderRequest request) {
        return unknownSkus(request)
                .or(() -> againstRules(request))
                .or(() -> price(request, _ -> Optional.empty(), Optional::of));
    }

    /** Those of the batch that the catalog offers. */
    Set<String> skus() {
        return offers.keySet();
    }

    Instant now() {
        return now;
    }

    List<Line> linesOf(Quote quote) {
        return quote.lines().stream()
                .map(line -> Line.of(line, requireNonNull(offers.get(line.sku()))))
                .toList();
    }

    Optional<Problem> unknownSkus(OrderRequest request) {
        return Baskets.unknownSkus(request.quantities(), offers);
    }

    Optional<Problem> againstRules(OrderRequest request) {
        for (CheckoutRule.Round rule : rules) {
            Optional<Problem> refusal = rule.judge(purchaseOf(request));
            if (refusal.isPresent()) {
                return refusal;
            }
        }
        return Optional.empty();
    }

    <T> T price(OrderRequest request, Function<Quote, T> accept, Function<Problem, T> refuse) {
        Long expected = request.terms().expectedTotal();
        return switch (calculator.apply(request, purchaseOf(request).basket())) {
            case Refusal refusal -> refuse.apply(refusal.toProblem());
            case Quote quote when expected != null && expected != quote.total() -> refuse.apply(priceChanged(quote));
            case Quote quote -> accept.apply(quote);
        };
    }

    Instant deadlineFor(OrderRequest request) {
        return now.plus(rules.stream()
                .map(rule -> rule.timeToPay(purchaseOf(request)).orElse(payWithin))
                .reduce(payWithin, BinaryOperator.minBy(naturalOrder())));
    }

    void take(OrderRequest request, long orderId) {
        rules.forEach(rule -> rule.take(purchaseOf(request), orderId));
    }

    void storeWhatWasTaken() {
        rules.forEach(CheckoutRule.Round::store);
    }

    private CheckoutRule.Purchase purchaseOf(OrderRequest request) {
        return requireNonNull(purchases.get(request));
    }

    private static Problem priceChanged(Quote quote) {
        return Problem.conflict("price-changed", "The order now comes to " + quote.total() + ".")
                .with("total", quote.total());
    }
}
