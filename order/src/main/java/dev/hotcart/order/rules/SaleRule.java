package dev.hotcart.order.rules;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.hotcart.catalog.Offer;
import dev.hotcart.catalog.Sale;
import dev.hotcart.common.Problem;
import dev.hotcart.customer.Customers;
import dev.hotcart.order.CheckoutRule;
import dev.hotcart.pricing.Basket;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/**
 * A SKU can be held back until a sale or a drop starts, and a sale can limit each person. It needs no guard of its own:
 * a sale has one SKU, whose stock version guards it.
 */
@Component
@Order(10)
class SaleRule implements CheckoutRule {

    private final SaleAllowances allowances;
    private final Customers customers;

    SaleRule(SaleAllowances allowances, Customers customers) {
        this.allowances = allowances;
        this.customers = customers;
    }

    @Override
    public Round load(List<Purchase> batch, boolean lock) {
        return bought(batch);
    }

    @Override
    public void release(List<Long> orderIds) {
        allowances.release(orderIds);
    }

    @Override
    public Map<String, Long> unitsLeft(Purchase purchase) {
        Bought bought = bought(List.of(purchase));
        return limitedSalesIn(purchase)
                .collect(toMap(
                        Sale::sku, sale -> requireNonNull(sale.limitPerCustomer()) - bought.soFar(sale, purchase)));
    }

    private Bought bought(List<Purchase> batch) {
        List<Purchase> limited = batch.stream()
                .filter(purchase -> limitedSalesIn(purchase).findAny().isPresent())
                .toList();
        LongUnaryOperator people =
                customers.peopleOf(limited.stream().map(Purchase::customerId).toList());
        Set<SaleAllowances.Key> atStake = limited.stream()
                .flatMap(purchase -> limitedSalesIn(purchase).map(sale -> keyOf(sale, purchase, people)))
                .collect(toSet());
        return new Bought(people, allowances.used(atStake));
    }

    private static Stream<Sale> limitedSalesIn(Purchase purchase) {
        return purchase.basket().lines().stream().flatMap(line -> SaleAllowances.limitedSaleOf(line.offer()).stream());
    }

    private static SaleAllowances.Key keyOf(Sale sale, Purchase purchase, LongUnaryOperator people) {
        return new SaleAllowances.Key(sale.id(), people.applyAsLong(purchase.customerId()));
    }

    private final class Bought implements Round {
        private final LongUnaryOperator people;

        private final Map<SaleAllowances.Key, Long> before;
        private final Map<SaleAllowances.Key, Long> taken = new HashMap<>();

        Bought(LongUnaryOperator people, Map<SaleAllowances.Key, Long> before) {
            this.people = people;
            this.before = before;
        }

        long soFar(Sale sale, Purchase purchase) {
            SaleAllowances.Key key = keyOf(sale, purchase, people);
            return before.getOrDefault(key, 0L) + taken.getOrDefault(key, 0L);
        }

        @Override
        public Optional<Problem> judge(Purchase purchase) {
            return purchase.basket().lines().stream()
                    .flatMap(line -> notOpen(line.offer()).or(() -> pastLimit(purchase, line)).stream())
                    .findFirst();
        }

        @Override
        public void take(Purchase purchase, long orderId) {
            for (Basket.Line line : purchase.basket().lines()) {
                SaleAllowances.limitedSaleOf(line.offer())
                        .ifPresent(
                                sale -> taken.merge(keyOf(sale, purchase, people), (long) line.quantity(), Long::sum));
            }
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

        private Optional<Problem> pastLimit(Purchase purchase, Basket.Line line) {
            return SaleAllowances.limitedSaleOf(line.offer()).flatMap(sale -> {
                if (people.applyAsLong(purchase.customerId()) == Customers.GUEST) {
                    return Optional.of(
                            Customers.accountRequired("This sale is limited for each person, so it needs an account."));
                }
                long wanted = soFar(sale, purchase) + line.quantity();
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
