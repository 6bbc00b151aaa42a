package dev.hotcart.order.rules;

import static java.util.Objects.requireNonNull;

import dev.hotcart.catalog.Offer;
import dev.hotcart.common.Problem;
import dev.hotcart.order.CheckoutRule;
import dev.hotcart.pricing.Basket;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/**
 * A SKU can be held back until a sale or a drop starts, and a sale can limit each customer. It needs no guard of its own:
 * a sale has one SKU, whose stock version guards it.
 */
@Component
@Order(10)
class SaleRule implements CheckoutRule {

    private final SaleAllowances allowances;

    SaleRule(SaleAllowances allowances) {
        this.allowances = allowances;
    }

    @Override
    public Round load(List<Purchase> batch, boolean lock) {
        Set<SaleAllowances.Key> atStake = new HashSet<>();
        batch.forEach(purchase -> atStake.addAll(limitedUnits(purchase).keySet()));
        return new Bought(allowances.used(atStake));
    }

    @Override
    public void release(List<Long> orderIds) {
        allowances.release(orderIds);
    }

    @Override
    public Map<String, Long> unitsLeft(Purchase purchase) {
        Map<SaleAllowances.Key, Long> used =
                allowances.used(limitedUnits(purchase).keySet());
        Map<String, Long> left = new HashMap<>();
        for (Basket.Line line : purchase.basket().lines()) {
            SaleAllowances.limitedSaleOf(line.offer()).ifPresent(sale -> {
                long bought = used.getOrDefault(new SaleAllowances.Key(sale.id(), purchase.customerId()), 0L);
                left.put(sale.sku(), requireNonNull(sale.limitPerCustomer()) - bought);
            });
        }
        return left;
    }

    private static Map<SaleAllowances.Key, Long> limitedUnits(Purchase purchase) {
        Map<SaleAllowances.Key, Long> units = new HashMap<>();
        for (Basket.Line line : purchase.basket().lines()) {
            SaleAllowances.limitedSaleOf(line.offer())
                    .ifPresent(sale -> units.put(
                            new SaleAllowances.Key(sale.id(), purchase.customerId()), (long) line.quantity()));
        }
        return units;
    }

    private final class Bought implements Round {

        private final Map<SaleAllowances.Key, Long> before;
        private final Map<SaleAllowances.Key, Long> taken = new HashMap<>();

        Bought(Map<SaleAllowances.Key, Long> before) {
            this.before = before;
        }

        @Override
        public Optional<Problem> judge(Purchase purchase) {
            return purchase.basket().lines().stream()
                    .flatMap(line -> notOpen(line.offer()).or(() -> pastLimit(purchase.customerId(), line)).stream())
                    .findFirst();
        }

        @Override
        public void take(Purchase purchase, long orderId) {
            limitedUnits(purchase).forEach((key, units) -> taken.merge(key, units, Long::sum));
        }

        @Override
        public void store() {
            allowances.add(taken);
        }

        private static Optional<Problem> notOpen(Offer offer) {
            return Optional.ofNullable(offer.heldUntil())
                    .map(opensAt -> Problem.conflict(
                                    "sale-not-open", "This SKU cannot be ordered before " + opensAt + ".")
                            .with("skus", List.of(offer.sku()))
                            .with("opensAt", opensAt));
        }

        private Optional<Problem> pastLimit(long customerId, Basket.Line line) {
            return SaleAllowances.limitedSaleOf(line.offer()).flatMap(sale -> {
                SaleAllowances.Key key = new SaleAllowances.Key(sale.id(), customerId);
                long wanted = before.getOrDefault(key, 0L) + taken.getOrDefault(key, 0L) + line.quantity();
                return Optional.ofNullable(sale.limitPerCustomer())
                        .filter(limit -> wanted > limit)
                        .map(limit -> Problem.conflict(
                                        "limit-reached", "The sale allows each customer " + limit + " of this SKU.")
                                .with("skus", List.of(line.offer().sku()))
                                .with("limit", limit));
            });
        }
    }
}
