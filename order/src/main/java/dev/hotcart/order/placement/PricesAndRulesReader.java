package dev.hotcart.order.placement;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.catalog.Offer;
import dev.hotcart.order.CheckoutRule;
import dev.hotcart.order.lifecycle.OrderSettings;
import dev.hotcart.pricing.AddressCheck;
import dev.hotcart.pricing.Calculator;
import dev.hotcart.pricing.Pricing;
import java.time.Instant;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

@Component
class PricesAndRulesReader {
    private final Catalog catalog;
    private final List<CheckoutRule> rules;
    private final Pricing pricing;
    private final OrderSettings settings;

    PricesAndRulesReader(Catalog catalog, List<CheckoutRule> rules, Pricing pricing, OrderSettings settings) {
        this.catalog = catalog;
        this.rules = rules;
        this.pricing = pricing;
        this.settings = settings;
    }

    /** From MySQL, in the caller's transaction. {@code lock} is passed on to the rules. */
    PricesAndRules read(List<OrderRequest> requests, Instant now, boolean lock) {
        Map<String, Offer> offers = catalog.offers(OrderRequest.skusOf(requests), now);
        IdentityHashMap<OrderRequest, CheckoutRule.Purchase> purchases = new IdentityHashMap<>(requests.size());
        requests.forEach(request -> purchases.put(request, request.toPurchase(offers)));

        List<CheckoutRule.Purchase> batch = List.copyOf(purchases.values());
        List<CheckoutRule.Round> rounds = rules.stream()
                .map(rule -> rule.load(batch, lock))
                .filter(round -> !round.equals(CheckoutRule.UNCONCERNED))
                .toList();
        Calculator calculator = pricing.calculator(
                batch.stream().map(CheckoutRule.Purchase::basket).toList(), now);
        return new PricesAndRules(
                offers,
                purchases,
                rounds,
                (request, basket) -> calculator.quote(basket, addressCheckOf(request)),
                now,
                settings.payWithin());
    }

    private AddressCheck addressCheckOf(OrderRequest request) {
        if (request.waivesAddress()) {
            return AddressCheck.WAIVED;
        }
        return settings.addressOptional() ? AddressCheck.OPTIONAL : AddressCheck.REQUIRED;
    }
}
