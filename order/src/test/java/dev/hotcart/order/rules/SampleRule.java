package dev.hotcart.order.rules;

import dev.hotcart.common.Problem;
import dev.hotcart.order.CheckoutRule;
import java.util.List;
import org.springframework.stereotype.Component;

/** The example of CONTRIBUTING.md. */
@Component
class SampleRule implements CheckoutRule {
    @Override
    public Round load(List<Purchase> batch, boolean lock) {
        return purchase -> purchase.basket().lines().stream()
                .filter(line -> line.offer().sku().startsWith("SAMPLE-") && line.quantity() > 1)
                .findFirst()
                .map(line -> Problem.conflict("limit-reached", "An order may have one of each sample.")
                        .with("skus", List.of(line.offer().sku()))
                        .with("limit", 1));
    }
}
