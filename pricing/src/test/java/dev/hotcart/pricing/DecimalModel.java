package dev.hotcart.pricing;

import static java.util.Comparator.comparing;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The rules of docs/pricing.md in decimals, written the slow and plain way. It uses nothing of the module. */
record DecimalModel(
        List<Goods> goods, Deal deal, List<Carrier> carriers, List<Levy> levies, String country, String region) {

    /** Here and below, an empty category, region or list stands for none. */
    record Goods(String sku, long price, int quantity, String category, int grams) {}

    /** At most one of the three benefits is not zero. */
    record Deal(BigDecimal percent, long amount, boolean freeShipping, Set<String> skus) {}

    record Carrier(long price, long overGrams, long heavyPrice, long freeFrom) {}

    record Levy(String country, String region, String category, BigDecimal percent, boolean included) {}

    record Part(BigDecimal discount, BigDecimal tax, BigDecimal total) {}

    private static final MathContext DIGITS = new MathContext(80);
    private static final BigDecimal HUNDRED = new BigDecimal(100);

    /** A part for each line, and a last one for shipping. */
    List<Part> parts() {
        List<BigDecimal> discounts = discounts();
        List<Part> parts = new ArrayList<>();
        for (int i = 0; i < goods.size(); i++) {
            parts.add(taxed(cost(goods.get(i)), discounts.get(i), levyOn(goods.get(i))));
        }
        parts.add(shippingPart(discounts));
        return parts;
    }

    /** Shipping is shared out over the rates, by the value of their goods, or by their units if all are free. */
    private Part shippingPart(List<BigDecimal> discounts) {
        BigDecimal value = subtotal().subtract(sum(discounts.stream()));
        Map<Levy, BigDecimal> weights = new LinkedHashMap<>();
        for (int i = 0; i < goods.size(); i++) {
            Goods line = goods.get(i);
            weights.merge(
                    levyOn(line),
                    value.signum() == 0
                            ? new BigDecimal(line.quantity())
                            : cost(line).subtract(discounts.get(i)),
                    BigDecimal::add);
        }
        Iterator<BigDecimal> shares =
                spread(shipping(value), List.copyOf(weights.values())).iterator();
        List<Part> parts = weights.keySet().stream()
                .map(levy -> taxed(shares.next(), BigDecimal.ZERO, levy))
                .toList();
        return new Part(
                BigDecimal.ZERO,
                sum(parts.stream().map(Part::tax)),
                sum(parts.stream().map(Part::total)));
    }

    BigDecimal subtotal() {
        return sum(goods.stream().map(DecimalModel::cost));
    }

    static BigDecimal refundedAfter(BigDecimal total, int units, int quantity) {
        return round(total.multiply(new BigDecimal(units)).divide(new BigDecimal(quantity), DIGITS));
    }

    static BigDecimal sum(Stream<BigDecimal> amounts) {
        return amounts.reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private List<BigDecimal> discounts() {
        List<BigDecimal> covered = goods.stream()
                .map(line -> deal.skus().isEmpty() || deal.skus().contains(line.sku()) ? cost(line) : BigDecimal.ZERO)
                .toList();
        BigDecimal base = sum(covered.stream());
        BigDecimal discount = round(base.multiply(deal.percent()).movePointLeft(2))
                .add(new BigDecimal(deal.amount()))
                .min(base);
        return spread(discount, covered);
    }

    private static List<BigDecimal> spread(BigDecimal amount, List<BigDecimal> weights) {
        BigDecimal base = sum(weights.stream());
        // A fixed scale, so that equal fractions of unequal shares stay equal.
        List<BigDecimal> exact = weights.stream()
                .map(weight -> weight.multiply(amount).divide(base.max(BigDecimal.ONE), 40, RoundingMode.DOWN))
                .toList();
        List<BigDecimal> given = new ArrayList<>(exact.stream()
                .map(share -> share.setScale(0, RoundingMode.DOWN))
                .toList());
        while (sum(given.stream()).compareTo(amount) < 0) {
            int mostOwed = 0;
            for (int i = 1; i < given.size(); i++) {
                if (exact.get(i)
                                .subtract(given.get(i))
                                .compareTo(exact.get(mostOwed).subtract(given.get(mostOwed)))
                        > 0) {
                    mostOwed = i;
                }
            }
            given.set(mostOwed, given.get(mostOwed).add(BigDecimal.ONE));
        }
        return given;
    }

    private BigDecimal shipping(BigDecimal value) {
        long grams = goods.stream()
                .mapToLong(line -> (long) line.grams() * line.quantity())
                .sum();
        return carriers.stream()
                .map(carrier -> {
                    if (deal.freeShipping() || value.compareTo(new BigDecimal(carrier.freeFrom())) >= 0) {
                        return BigDecimal.ZERO;
                    }
                    return new BigDecimal(grams > carrier.overGrams() ? carrier.heavyPrice() : carrier.price());
                })
                .min(Comparator.naturalOrder())
                .orElse(BigDecimal.ZERO);
    }

    /** Without its scope, so that rates which do the same are equal. */
    private Levy levyOn(Goods line) {
        return levies.stream()
                .filter(one -> one.country().equals(country))
                .filter(one -> one.region().isEmpty() || one.region().equals(region))
                .filter(one -> one.category().isEmpty() || one.category().equals(line.category()))
                .max(comparing((Levy one) -> !one.category().isEmpty())
                        .thenComparing(one -> !one.region().isEmpty()))
                .filter(one -> one.percent().signum() > 0)
                .map(one -> new Levy("", "", "", one.percent().stripTrailingZeros(), one.included()))
                .orElse(new Levy("", "", "", BigDecimal.ZERO, true));
    }

    private static Part taxed(BigDecimal cost, BigDecimal discount, Levy levy) {
        BigDecimal amount = cost.subtract(discount);
        BigDecimal tax = round(amount.multiply(levy.percent())
                .divide(levy.included() ? HUNDRED.add(levy.percent()) : HUNDRED, DIGITS));
        return new Part(discount, tax, levy.included() ? amount : amount.add(tax));
    }

    private static BigDecimal cost(Goods line) {
        return new BigDecimal(line.price()).multiply(new BigDecimal(line.quantity()));
    }

    private static BigDecimal round(BigDecimal exact) {
        return exact.add(new BigDecimal("0.5")).setScale(0, RoundingMode.FLOOR);
    }
}
