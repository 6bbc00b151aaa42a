package dev.hotcart.order.rules;

import static java.util.Objects.requireNonNull;

import dev.hotcart.catalog.ShopProfile;
import dev.hotcart.common.Problem;
import dev.hotcart.order.CheckoutRule;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Once the shop has terms, an order must name their current version. */
@Component
@Order(90)
class ConsentRule implements CheckoutRule {
    private final ShopProfile shop;

    ConsentRule(ShopProfile shop) {
        this.shop = shop;
    }

    @Override
    public Round load(List<Purchase> batch, boolean lock) {
        Long remembered = shop.termsVersion();
        if (batch.stream().allMatch(purchase -> accepts(purchase, remembered))) {
            return UNCONCERNED;
        }
        // The copy may be a second old, which must refuse no one.
        Long current = shop.readTermsVersion();
        return purchase -> accepts(purchase, current)
                ? Optional.empty()
                : Optional.of(Problem.unprocessable(
                                "terms-not-accepted",
                                "Show the buyer the page terms, and send its version as termsVersion.")
                        .with("termsVersion", requireNonNull(current)));
    }

    private static boolean accepts(Purchase purchase, @Nullable Long version) {
        return version == null || version.equals(purchase.termsVersion()) || purchase.wasAcceptedEarlier();
    }
}
