package dev.hotcart.order.placement;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.catalog.Offer;
import dev.hotcart.common.Problem;
import dev.hotcart.order.Address;
import dev.hotcart.order.OrderTerms;
import dev.hotcart.pricing.Basket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

final class Baskets {

    private Baskets() {}

    /** It leaves out the SKUs that have no offer. */
    static Basket of(Map<String, Integer> quantities, OrderTerms terms, Map<String, Offer> offers) {
        List<Basket.Line> lines = new ArrayList<>();
        quantities.forEach((sku, quantity) -> {
            Offer offer = offers.get(sku);
            if (offer != null) {
                lines.add(new Basket.Line(offer, quantity));
            }
        });
        Address to = terms.shipTo();
        return new Basket(
                lines,
                to == null ? null : to.toDestination(),
                terms.coupon(),
                terms.shippingMethodId(),
                terms.pickupStoreId() != null);
    }

    static Optional<Problem> unknownSkus(Map<String, Integer> quantities, Map<String, Offer> offers) {
        List<String> skus = quantities.keySet().stream()
                .filter(sku -> !offers.containsKey(sku))
                .toList();
        return skus.isEmpty() ? Optional.empty() : Optional.of(Catalog.unknownSkus(skus));
    }
}
