package dev.hotcart.order;

import static java.util.stream.Collectors.toMap;

import dev.hotcart.pricing.Basket;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;

/** Tells a customer beforehand what checkout would allow. It reserves nothing. */
@Service
public class PurchaseLimits {
    private final List<CheckoutRule> rules;

    PurchaseLimits(List<CheckoutRule> rules) {
        this.rules = rules;
    }

    /** How many more units the customer may order, for each of the basket's SKUs that has a limit. From MySQL. */
    public Map<String, Long> unitsLeft(long customerId, Basket basket) {
        CheckoutRule.Purchase purchase = new CheckoutRule.Purchase(customerId, basket, null, null);
        return rules.stream()
                .flatMap(rule -> rule.unitsLeft(purchase).entrySet().stream())
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue, Math::min));
    }
}
